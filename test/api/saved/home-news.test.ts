import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { editListing, linkIn } from "#test/support/alerts.ts";
import { ok, ownStack, uniqueWord } from "#test/support/api.ts";

// A stack of its own, because the job visits every member.
const stack = await ownStack();
const seller = await stack.member();
const CHOICE = "/api/me/saved-home-alerts";

const edit = (home, changes) => editListing(seller, home, changes);
const isOn = async (member) => ok(await member.get(CHOICE)).alerts_on;
const inDays = (days) => `${isoAfter(days * DAY_MS).slice(0, 10)}T01:00:00Z`;

async function follower(...homes) {
  const member = await stack.member();
  ok(await member.put(CHOICE, { alerts_on: true }));
  for (const { id } of homes) ok(await member.put(`/api/me/favourites/${id}`));
  return member;
}

/** Runs the job twice at once, and gives the e-mails that this brought the member. */
async function morning({ email }) {
  const before = (await stack.mail(email)).length;
  await Promise.all([stack.runJob("alerts"), stack.runJob("alerts")]);
  const all = await stack.mail(email);
  return all.slice(0, all.length - before);
}

test("a member with no saved search hears once of each thing, if they asked to", async () => {
  const open_homes = [{ start_time: inDays(3) }];
  const home = await seller.createListing({ price: 850_000, open_homes });
  const [buyer, silent] = [await follower(home), await stack.member()];
  ok(await silent.put(`/api/me/favourites/${home.id}`));
  expect(await isOn(silent)).toBe(false);

  await edit(home, { price: 820_000, open_homes: [...open_homes, { start_time: inDays(4) }] });
  // Saving again must not swallow the news.
  ok(await buyer.put(`/api/me/favourites/${home.id}`));
  const [first, ...others] = await morning(buyer);
  expect(others).toEqual([]);
  expect(first.subject).toBe("News of 1 saved home");
  expect(first.text).toContain("$820,000 (was $850,000)");
  expect(first.text.match(/Open home:/g)).toHaveLength(1);

  await edit(home, { price: 840_000, open_homes: [] });
  expect(await morning(buyer)).toEqual([]);
  await edit(home, { price: 820_000, open_homes });
  expect(await morning(buyer)).toEqual([]);

  await edit(home, { sale_method: "tender", closes_at: inDays(9) });
  const [closing] = await morning(buyer);
  expect(closing.text).toMatch(/Tender.*: \w+day/);
  expect(closing.text).not.toMatch(/Open home|\(was/);

  await edit(home, { status: "sold", price: 800_000 });
  const [sold] = await morning(buyer);
  expect(sold.text).toContain("Sold");
  expect(sold.text).not.toContain("$");
  await edit(home, { title: "Edited after the sale" });
  expect(await morning(buyer)).toEqual([]);
  expect(await stack.mail(silent.email)).toEqual([]);
});

test("a drop is measured from the lowest price that the member knows, slips apart", async () => {
  const home = await seller.createListing({ price: 850_000 });
  const buyer = await follower(home);
  for (const [changes, told] of [
    [[{ price: 800_000 }, { price: 830_000 }], "$830,000 (was $850,000)"],
    [[{ price: 900_000 }]],
    [[{ price_text: "By negotiation" }, { price: 860_000, price_text: null }]],
    [[{ price_text: "Offers over $780,000" }], "Offers over $780,000 (was $830,000)"],
    [[{ price: 77_000, price_text: null }], "$77,000 (was $780,000)"],
    [[{ price: 770_000 }]],
    [[{ price: 760_000 }], "$760,000 (was $770,000)"],
  ]) {
    for (const change of changes) await edit(home, change);
    const texts = (await morning(buyer)).map(({ text }) => text);
    expect(texts, JSON.stringify(changes)).toEqual(told ? [expect.stringContaining(told)] : []);
  }
});

test("an e-mail that would not fit in the outbox names fewer searches, and still goes", async () => {
  const [buyer, q] = [await stack.member(), uniqueWord()];
  const suburb = ["Ponsonby", ...[..."123456"].map((n) => n.padEnd(LIMITS.placeName, "家"))];
  for (let n = 0; n < LIMITS.savedSearchesPerMember; n++)
    ok(await buyer.post("/api/me/searches", { name: `Search ${n}`, filters: { q, suburb } }));
  await seller.createListing({ title: q });
  expect(await morning(buyer)).toMatchObject([{ subject: "1 new home for your saved searches" }]);
});

test("nothing is told of a hidden price, a home that left the site, or one no longer saved", async () => {
  const list = (fields) => seller.createListing({ price: 912_345, ...fields });
  const homes = [await list({ price_text: "Auction" })];
  for (let more = 0; more < 5; more++) homes.push(await list());
  const [hidden, nowHidden, withdrawn, takenDown, deleted, removed] = homes;
  const buyer = await follower(...homes);
  for (const home of [hidden, withdrawn, takenDown, removed]) await edit(home, { price: 812_345 });
  await edit(nowHidden, { price: 812_345, price_text: "By negotiation" });
  await edit(withdrawn, { status: "withdrawn" });
  const admin = await stack.admin();
  ok(await admin.put(`/api/admin/properties/${takenDown.id}/take-down`, { reason: "Misleading" }));
  ok(await seller.delete(`/api/me/properties/${deleted.id}`));
  ok(await buyer.delete(`/api/me/favourites/${removed.id}`));
  expect(await morning(buyer)).toEqual([]);

  await edit(hidden, { open_homes: [2, 3, 4, 5, 6].map((days) => ({ start_time: inDays(days) })) });
  const [mail] = await morning(buyer);
  expect(mail.text).toContain("And 2 more open homes");
  expect(JSON.stringify(mail)).not.toMatch(/12,?345/);
});

test("saved homes and searches share one e-mail, which names each home once", async () => {
  const q = uniqueWord();
  const saved = await seller.createListing({ title: q, price: 900_000 });
  const buyer = await follower(saved);
  ok(await buyer.post("/api/me/searches", { name: "Mine", filters: { q } }));
  await edit(saved, { price: 880_000 });
  const listed = await seller.createListing({ title: q });
  const mails = await morning(buyer);
  expect(mails).toMatchObject([{ subject: "News of 1 saved home, and 1 new home for “Mine”" }]);
  expect(mails[0].text.match(/(?<=\/property\/)\S+/g)).toEqual([saved.id, listed.id]);
  expect(await morning(buyer)).toEqual([]);

  ok(await buyer.put("/api/me/alerts", { alerts_on: false }));
  await seller.createListing({ title: q });
  await edit(saved, { price: 870_000 });
  expect(await morning(buyer)).toMatchObject([{ subject: "News of 1 saved home" }]);

  const link = linkIn(mails[0], "/api/unsubscribe/");
  for (const _ of ["click", "again"]) ok(await stack.visitor().post(link));
  expect(await isOn(buyer)).toBe(false);
  await edit(saved, { price: 860_000 });
  expect(await morning(buyer)).toEqual([]);

  // Undoing it brings back only what was on, and nothing that was missed.
  ok(await stack.visitor().delete(link));
  expect(await isOn(buyer)).toBe(true);
  expect(ok(await buyer.get("/api/me/searches")).alerts_on).toBe(false);
  expect(await morning(buyer)).toEqual([]);
  await edit(saved, { price: 850_000 });
  expect((await morning(buyer))[0].text).toContain("$850,000 (was $860,000)");
});
