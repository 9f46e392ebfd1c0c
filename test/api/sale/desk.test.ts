import { expect, test } from "vitest";
import { isoAfter } from "#domain/time/duration.ts";
import { conversationKey, conversations } from "#lambdas/enquiries/conversations.ts";
import { ok, stack } from "#test/support/api.ts";
import { dayAhead, homeForSale, timeAhead } from "#test/support/sale.ts";

test("the checklist ticks itself where it can, and by hand elsewhere", async () => {
  const home = await homeForSale(stack, { status: "draft" });
  const done = async () =>
    (await home.desk()).checklist.filter(({ done_by }) => done_by).map(({ step }) => step);
  const tick = async (step, is_done) =>
    ok(await home.seller.put(`${home.own}/checklist`, { step, is_done }));
  expect(await done()).toEqual([]);

  await home.addDocument();
  await home.offerTimes(timeAhead(3));
  await Promise.all([tick("lawyer", true), tick("agreement", true)]);
  await tick("agreement", false);
  await home.edit({ status: "for_sale" });
  const buyer = await home.newBuyer();
  ok(await buyer.asSeller.say("Yes"));
  ok(await buyer.asSeller.edit({ offer: { amount: "850k" }, note: "Keen" }));
  await home.edit({ status: "under_contract" });
  expect(await done()).toEqual([
    "lawyer",
    "lim",
    "publish",
    "viewings",
    "reply",
    "offer",
    "under_contract",
  ]);

  await home.newBuyer({ name: "Later Buyer" });
  expect((await home.desk()).buyers).toMatchObject([
    { stage: "offered", note: "Keen", offer: { amount: 850_000 } },
    { stage: "enquired", unread: 1, contact: { name: "Later Buyer" } },
  ]);
});

test("the seller is reminded of each date, but not of a condition that is met or an offer that lost", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  const offer = (is_met) => ({
    amount: 850_000,
    conditions: [
      { name: "Finance", due_on: dayAhead(10) },
      { name: "Building report", due_on: dayAhead(12), is_met },
    ],
    settles_on: dayAhead(40),
  });
  ok(await buyer.asSeller.edit({ offer: offer(false) }));
  const won = ok(await buyer.asSeller.edit({ offer: offer(true), stage: "bought" }));
  const lost = ok(await (await home.newBuyer()).asSeller.edit({ offer: offer(false) }));
  await home.edit({ status: "sold" });
  const reminders = async () =>
    (await home.mail()).flatMap(
      ({ text }) => /Finance|Building report|Settlement/.exec(text) ?? [],
    );
  await stack.runJob("mail");
  expect(await reminders()).toEqual([]);

  for (const { id } of [won, lost])
    await conversations.update(conversationKey(id), (current) => ({
      ...current,
      owed_mail: current.owed_mail.map((owed) => ({ ...owed, owed_at: isoAfter(-600_000) })),
    }));
  for (const _ of [1, 2]) await stack.runJob("mail");
  expect((await reminders()).sort()).toEqual(["Finance", "Finance", "Settlement", "Settlement"]);
  expect(await buyer.mail()).toHaveLength(1);
});

test("a note on a saved home is the member's own, and outlasts a slip of the heart", async () => {
  const [{ listing, seller }, member] = [await homeForSale(stack), await stack.member()];
  const path = `/api/me/favourites/${listing.id}`;
  expect((await member.put(`${path}/note`, { note: "Damp?" })).status).toBe(404);
  ok(await member.put(path));
  ok(await member.put(`${path}/note`, { note: "Damp?" }));
  ok(await member.delete(path));
  ok(await member.put(path));
  const notes = async (caller) => ok(await caller.get("/api/me/saved-home-notes")).items;
  expect(await notes(member)).toEqual([{ id: listing.id, note: "Damp?" }]);
  expect(await notes(seller)).toEqual([]);
  expect(ok(await member.put(`${path}/note`, { note: " " })).items).toEqual([]);
});
