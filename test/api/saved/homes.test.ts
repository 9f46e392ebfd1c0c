import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { editListing } from "#test/support/alerts.ts";
import { ok, stack } from "#test/support/api.ts";

const seller = await stack.member();
const pathOf = ({ id }) => `/api/me/favourites/${id}`;
const heartOf = ({ id, title }) => ({ id, title, saved_at: new Date().toISOString() });
const favourites = async (member, query = "") => ok(await member.get(`/api/me/favourites${query}`));
const saves = async ({ id }) => ok(await seller.get(`/api/me/properties/${id}/stats`)).totals.saves;

test("a member is counted once, however they repeat a save, and the seller never", async () => {
  const [home, buyer, other] = [
    await seller.createListing(),
    await stack.member(),
    await stack.member(),
  ];
  (await Promise.all([1, 2, 3].map(() => buyer.put(pathOf(home))))).forEach(ok);
  expect((await favourites(buyer)).items).toMatchObject([{ id: home.id, title: home.title }]);
  expect((await favourites(other)).items).toEqual([]);

  ok(await buyer.delete(pathOf(home)));
  ok(await buyer.delete(pathOf(home)));
  expect((await favourites(buyer)).items).toEqual([]);
  ok(await buyer.put(pathOf(home)));
  ok(await seller.put(pathOf(home)));
  expect(await saves(home)).toBe(1);
  ok(await other.post("/api/me/hearts", { hearts: [heartOf(home), heartOf(home)] }));
  expect(await saves(home)).toBe(2);
});

test("members and visitors see what has changed, but nothing that is hidden", async () => {
  const open_homes = [{ start_time: isoAfter(DAY_MS) }];
  const buyer = await stack.member();
  const homes = [];
  for (const title of ["Reduced", "Hidden", "Sold", "Withdrawn", "Deleted"]) {
    homes.push(await seller.createListing({ title, price: 912_345, open_homes }));
    ok(await buyer.put(pathOf(homes.at(-1))));
  }
  const [reduced, hidden, sold, withdrawn, deleted] = homes;
  await editListing(seller, reduced, { price: 880_000 });
  await editListing(seller, hidden, { price_text: "By negotiation" });
  await editListing(seller, sold, { status: "sold" });
  await editListing(seller, withdrawn, { status: "withdrawn", title: "A private title" });
  ok(await seller.delete(`/api/me/properties/${deleted.id}`));

  const { items, unlisted } = await favourites(buyer);
  expect(items).toMatchObject([
    { title: "Sold", status: "sold", open_homes: [] },
    { title: "Hidden", price: null, price_change: null },
    { title: "Reduced", price_change: { from: 912_345, to: 880_000 }, open_homes },
  ]);
  expect(JSON.stringify(items[1])).not.toContain("912345");
  expect(unlisted.map(({ title }) => title)).toEqual(["Deleted", "Withdrawn"]);
  expect((await buyer.put(pathOf(withdrawn))).status).toBe(404);

  const hearts = ok(await buyer.get("/api/me/hearts"));
  expect(ok(await stack.visitor().post("/api/saved-homes", hearts))).toEqual({ items });

  const { next_cursor } = await favourites(buyer, "?limit=3");
  expect(await favourites(buyer, `?limit=3&cursor=${next_cursor}`)).toMatchObject({
    items: items.slice(1),
    next_cursor: null,
  });
});

test("the limit holds for the longest titles, and a merge says what did not fit", async () => {
  const [buyer, kept, extra] = [
    await stack.member(),
    await seller.createListing(),
    await seller.createListing(),
  ];
  ok(await buyer.put(pathOf(kept)));
  const hearts = Array.from({ length: LIMITS.savedHomesPerMember }, () =>
    heartOf({ id: randomUUID(), title: "家".repeat(LIMITS.title) }),
  );
  const merge = async (part) => ok(await buyer.post("/api/me/hearts", { hearts: part })).left_out;
  expect([await merge(hearts.slice(0, 250)), await merge(hearts.slice(250))]).toEqual([0, 1]);

  expect(await buyer.put(pathOf(extra))).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining("500 homes") },
  });
  ok(await buyer.put(pathOf(kept)));
  expect(await saves(extra)).toBe(0);
});
