import { expect, test } from "vitest";
import { SCHEMA_VERSION } from "#domain/deployment/table.ts";
import { anonymiseOrdersOf } from "#lambdas/billing/store.ts";
import { enquiries } from "#lambdas/enquiries/store.ts";
import { editListing } from "#test/support/alerts.ts";
import { enquiryFields, ok, stack } from "#test/support/api.ts";
import { seller } from "#test/support/billing.ts";
import { rawTable } from "#test/support/table.ts";

// Each test plants attributes as a later release would have written them, and then uses this one.
const table = rawTable(stack);
const LATER = { schema_version: SCHEMA_VERSION + 1, later: { secret: "from-later" } };

async function listingFromLater(fields) {
  const member = await stack.member();
  const listing = await member.createListing(fields);
  const key = { pk: `PROPERTY#${listing.id}`, sk: "LISTING" };
  await table.edit(key, (item) => ({
    ...item,
    ...LATER,
    street_pk: "an index that this release does not have",
    ttl: 4_000_000_000,
    listing: {
      ...item.listing,
      roof: "from-later",
      open_homes: item.listing.open_homes.map((each) => ({ ...each, host: each.start_time })),
    },
  }));
  return { member, listing, key };
}

test("an edit keeps unknown attributes at every depth, and derives every key afresh", async () => {
  const [kept, dropped, added] = [2, 3, 1].map((day) => `2099-01-0${day}T00:00:00.000Z`);
  const at = (...times) => times.map((start_time) => ({ start_time }));
  const { member, listing, key } = await listingFromLater({ open_homes: at(kept, dropped) });
  await editListing(member, listing, { status: "sold", open_homes: at(added, kept) });

  const item = await table.get(key);
  expect(item).toMatchObject({
    later: LATER.later,
    // The later release will then migrate it again.
    schema_version: SCHEMA_VERSION,
    listing: { status: "sold", roof: "from-later" },
  });
  expect(item.listing.open_homes.map(({ host }) => host)).toEqual([undefined, kept]);
  for (const name of ["tier_pk", "tier_sk", "street_pk", "ttl"])
    expect(item).not.toHaveProperty(name);
  for (const path of [`/api/properties/${listing.id}`, `/property/${listing.id}`])
    expect((await stack.visitor().get(path)).text).not.toContain("from-later");
});

test("a profile keeps them too", async () => {
  const member = await stack.member();
  ok(await member.get("/api/me"));
  const key = { pk: `USER#${member.id}`, sk: "PROFILE" };
  await table.edit(key, (item) => ({ ...item, ...LATER }));
  ok(await member.put("/api/me", { full_name: "Renamed" }));
  expect(await table.get(key)).toMatchObject({ full_name: "Renamed", later: LATER.later });
});

test("a tombstone keeps nothing unknown", async () => {
  const { member, listing, key } = await listingFromLater();
  ok(await member.delete(`/api/me/properties/${listing.id}`));
  const tombstone = await table.get(key);
  expect(tombstone.listing).toBeNull();
  expect(JSON.stringify(tombstone)).not.toContain("from-later");
});

test("an anonymised order keeps nothing unknown", async () => {
  const owner = await seller(stack);
  const { id } = await (await owner.buy("gold")).order();
  const key = { pk: `ORDER#${id}`, sk: "ORDER" };
  await table.edit(key, (item) => ({ ...item, ...LATER, charge: { ...item.charge, ...LATER } }));
  await anonymiseOrdersOf(owner.member.id);
  const order = await table.get(key);
  expect(order).toMatchObject({ user_id: null, charge: { amount_cents: 500 } });
  expect(JSON.stringify(order)).not.toContain("from-later");
});

test("a query for a few attributes upgrades the old items among new ones, and gives each once", async () => {
  const member = await stack.member();
  const { id } = await member.createListing();
  for (const message of "abcde")
    ok(await stack.visitor().post(`/api/properties/${id}/enquiries`, enquiryFields({ message })));
  const query = { partition: `INBOX#${member.id}`, attributes: ["owed_mail"], pageSize: 2 };
  const readAll = async () => {
    const items = [];
    for await (const item of enquiries.queryAttributes(query)) items.push(item);
    return items;
  };
  const before = await readAll();
  const { pk, sk } = before[2];
  await table.edit({ pk, sk }, ({ owed_mail, ...item }) => ({
    ...item,
    schema_version: 1,
    notice_due_at: item.created_at,
  }));

  const after = await readAll();
  expect(after.map((item) => item.sk)).toEqual(before.map((item) => item.sk));
  expect(after.map(({ owed_mail }) => owed_mail.length)).toEqual([0, 0, 1, 0, 0]);
});
