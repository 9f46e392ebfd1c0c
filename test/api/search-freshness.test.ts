import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { withCards } from "#lambdas/search/cards.ts";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { freshListings } from "#lambdas/search/fresh-listings.ts";
import { rebuildCatalogue } from "#lambdas/search/rebuild.ts";
import { canLagIndexes, NO_INDEX_LAG, ok, stack, uniqueWord } from "#test/support/api.ts";
import { plainSearch } from "#test/support/plain-search.ts";
import { everyPage, idsOf, search, untilFound } from "#test/support/search.ts";
import { anySearch, listingFields } from "#test/support/search-arbitraries.ts";

const seller = await stack.member();
const instances = [stack.visitor(), stack.visitor({ "x-local-instance": "2" })];
const [visitor] = instances;

const pathOf = ({ id }) => `/api/me/properties/${id}`;
const edit = async (listing, changes) =>
  ok(await seller.put(pathOf(listing), { ...changes, version: listing.version }));
const remove = async (listing) => ok(await seller.delete(pathOf(listing)));
const untilAllFind = (callers, q, listings) =>
  Promise.all(callers.map((caller) => untilFound(caller, { q }, idsOf(listings))));

async function createListings(count, fields) {
  return Promise.all(Array.from({ length: count }, () => seller.createListing(fields)));
}

test("two instances follow new, edited, sold and deleted homes, with lag, across a rebuild", async () => {
  const [word, newWord] = [uniqueWord(), uniqueWord()];
  const [kept, edited, sold, deleted] = await createListings(4, { title: word });
  await untilAllFind(instances, word, [kept, edited, sold, deleted]);

  await stack.faults({ indexLagMs: 1500 });
  const added = await seller.createListing({ title: word });
  await edit(edited, { title: newWord });
  await edit(sold, { status: "sold" });
  await remove(deleted);
  // The index has yet to show these changes, so the new file lacks them though it is younger.
  await rebuildCatalogue();

  const callers = [...instances, stack.visitor({ "x-local-instance": uniqueWord() })];
  await untilAllFind(callers, newWord, [edited]);
  await untilAllFind(callers, word, [kept, added]);
});

test("a card that no longer matches is never answered", async ({ skip }) => {
  skip(!canLagIndexes, NO_INDEX_LAG);
  const word = uniqueWord();
  const [kept, dearer, withdrawn, deleted] = await createListings(4, { title: word, price: 5e5 });
  await untilAllFind([visitor], word, [kept, dearer, withdrawn, deleted]);

  await stack.faults({ indexLagMs: 600_000 });
  await edit(dearer, { price: 9e5 });
  await edit(withdrawn, { status: "withdrawn" });
  await remove(deleted);

  const { items, total } = await search(visitor, { q: word, maxPrice: 6e5 });
  expect([idsOf(items), total]).toEqual([[kept.id], 1]);
});

test("a card drops an open home once it has ended", async () => {
  const starts = [isoAfter(-HOUR_MS + 300_000), isoAfter(HOUR_MS)];
  const { id } = await seller.createListing({
    open_homes: starts.map((start_time) => ({ start_time })),
  });
  const catalogue = new Catalogue(buildSegment([]));
  async function startsShown() {
    const { cards } = await withCards(catalogue, () => ({ hits: [{ id }] }));
    return cards[0].open_homes.map(({ start_time }) => start_time);
  }
  expect(await startsShown()).toEqual(starts);

  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 300_000);
  expect(await startsShown()).toEqual([starts[1]]);
});

test("a warm instance reads only a page's cards and the recent changes", async () => {
  const word = uniqueWord();
  await untilAllFind([visitor], word, await createListings(1, { title: word }));
  const calls = await stack.callsDuring(() => search(visitor, { q: word }));
  const reads = calls.filter((call) => call.function === "visitor" && call.table);
  expect(reads.filter(({ index }) => index !== "byChange").map(({ action }) => action)).toEqual([
    "dynamodb:BatchGetItem",
  ]);
});

test("over HTTP, every page equals a plain filter and sort through random writes", async () => {
  const word = uniqueWord();
  const drawn = fc
    .sample(listingFields(Date.now()), { seed: 4, numRuns: 45 })
    .map((fields) => ({ ...fields, title: `${fields.title} ${word}`, address_line1: "1 Way" }));
  const created = await Promise.all(drawn.slice(0, 35).map(seller.createListing));
  await Promise.all(created.slice(0, 5).map(remove));
  const edited = await Promise.all(drawn.slice(35).map((to, i) => edit(created[5 + i], to)));
  const listings = [...edited, ...created.slice(15)];
  const last = await seller.createListing({ title: word });
  listings.push(last);
  await untilFound(visitor, { q: word }, plainSearch(listings, {}));

  for (const drawnSearch of fc.sample(anySearch, { seed: 4, numRuns: 30 })) {
    const query = { ...drawnSearch, q: `${word} ${drawnSearch.q ?? ""}`, limit: 7 };
    const expected = plainSearch(listings, query);
    const pages = await everyPage(visitor, query);
    expect(pages.flatMap(({ items }) => idsOf(items))).toEqual(expected);
    expect(new Set(pages.map(({ total }) => total))).toEqual(new Set([expected.length]));
  }
});

test("saved searches match only what is new, or cheaper in its advertised price", async () => {
  const word = uniqueWord();
  const [cheaper, dearer, retitled] = await createListings(3, { title: word, price: 9e5 });
  const hidden = await seller.createListing({ title: word, price: 9e5, price_text: "Auction" });
  const since = hidden.created_at;
  await edit(dearer, { price: 95e4 });
  await edit(hidden, { price: 7e5 });
  await edit(retitled, { title: `${word} again` });
  await edit(cheaper, { price: 8e5 });
  const added = await seller.createListing({ title: word, beds: 4 });

  const match = await freshListings(since, added.created_at);
  const matched = (...given) =>
    match(...given).map(({ listing, reducedFrom }) => [listing.id, reducedFrom]);
  expect(matched({ q: word })).toEqual([
    [added.id, null],
    [cheaper.id, 9e5],
  ]);
  expect(matched({ q: word, beds: 4 })).toEqual([[added.id, null]]);
  expect(matched({ q: word }, added.created_at)).toEqual([]);
});
