import { expect, test } from "vitest";
import { isNew } from "#domain/listings/views.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { editListing } from "#test/support/alerts.ts";
import { ownStack, uniqueWord, useEnvironmentOf } from "#test/support/api.ts";
import { home } from "#test/support/homes.ts";
import { idsOf, search } from "#test/support/search.ts";

const stack = await ownStack();
useEnvironmentOf(stack);
const { listingRecords, updateListing } = await import("#lambdas/listings/store.ts");
const { putItems } = await import("#lambdas/platform/table/dynamo.ts");
const { browseIndex } = await import("#lambdas/search/browse.ts");
const { snapshotFromTable } = await import("#lambdas/search/table-snapshot.ts");

const daysAgo = (days) => isoAfter(-days * DAY_MS);

test("an index with keys from before the migration loses and repeats nothing", async () => {
  // The earlier a home was drafted, the later it was listed. Every second key is an old one.
  const listings = [..."abcdefg"].map((id, i) =>
    home(id, { created_at: daysAgo(40 - i), listed_at: daysAgo(20 + i) }),
  );
  await putItems(
    listings.map(({ year_built, ...listing }, i) => ({
      ...listingRecords.toItem({ id: listing.id, changed_at: daysAgo(1), listing }),
      // As the first release stored it, with no year.
      listing,
      tier_sk: `1#${i % 2 ? listing.listed_at : listing.created_at}#${listing.id}`,
    })),
  );
  expect((await snapshotFromTable()).segment.ids).toEqual(idsOf(listings));

  const pages = [await browseIndex(2)];
  while (pages.at(-1).hasMore) pages.push(await browseIndex(2, pages.at(-1).hits.at(-1)));
  expect(idsOf(pages.flatMap(({ cards }) => cards)).sort()).toEqual(idsOf(listings));
});

test("an old draft is new and first when it is published, and relisting renews nothing", async () => {
  const q = uniqueWord();
  const seller = await stack.member();
  const buyer = stack.visitor();
  const listedDaysAgo = async (days, status) => {
    const { id } = await seller.createListing({ title: q, status });
    const created_at = daysAgo(days);
    return updateListing(id, (listing) => ({
      ...listing,
      created_at,
      listed_at: listing.listed_at && created_at,
    }));
  };
  const draft = await listedDaysAgo(60, "draft");
  const old = await listedDaysAgo(30, "for_sale");
  const recent = await listedDaysAgo(2, "for_sale");
  async function expectOrder() {
    for (const sort of ["newest", "featured"]) {
      const found = async () =>
        (await search(buyer, { q, sort })).items.map((card) => [card.id, isNew(card)]);
      await expect.poll(found).toEqual([
        [draft.id, true],
        [recent.id, true],
        [old.id, false],
      ]);
    }
  }

  await editListing(seller, draft, { status: "for_sale" });
  await expectOrder();
  for (const listing of [draft, recent, old]) {
    await editListing(seller, listing, { status: "withdrawn" });
    await editListing(seller, listing, { status: "for_sale" });
  }
  await expectOrder();
});
