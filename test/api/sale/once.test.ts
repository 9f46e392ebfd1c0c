import { describe, expect, test } from "vitest";
import { ok, stack } from "#test/support/api.ts";
import {
  homeForSale,
  mailedToken,
  newEmail,
  subjectsOf,
  throughLink,
  timeAhead,
} from "#test/support/sale.ts";
import { rawTable } from "#test/support/table.ts";

const home = await homeForSale(stack);

const holding = (mail, text) => mail.filter((one) => one.text.includes(text));
const count = async (buyer, text) =>
  (await buyer.read()).messages.filter(({ message }) => message === text).length;

test("a message sent many times at once is stored and mailed once, but an answer may repeat", async () => {
  const buyer = await home.newBuyer();
  const answers = await Promise.all(Array.from({ length: 6 }, () => buyer.asSeller.say("Yes, do")));
  expect(new Set(answers.map((answer) => ok(answer).created_at)).size).toBe(1);
  await stack.runJob("mail");
  expect(holding(await buyer.mail(), "Yes, do")).toHaveLength(1);

  const key = { "idempotency-key": "first" };
  ok(await buyer.say("May we bring a builder?", key));
  ok(await buyer.asSeller.say("Yes, do"));
  ok(await buyer.say("May we bring a builder?", key));
  expect([await count(buyer, "Yes, do"), await count(buyer, "May we bring a builder?")]).toEqual([
    2, 1,
  ]);
});

test("with SES down a message is stored, and mailed once when it is back", async () => {
  const buyer = await home.newBuyer();
  await stack.faults({ sesDown: true });
  for (const _ of [1, 2]) ok(await buyer.asSeller.say("While down"));
  await stack.runJob("mail");
  await stack.faults();
  await Promise.all([stack.runJob("mail"), stack.runJob("mail")]);
  expect(await count(buyer, "While down")).toBe(1);
  expect(holding(await buyer.mail(), "While down")).toHaveLength(1);
});

describe.each([
  ["is refused", false],
  ["takes effect but loses its answer", true],
])("when any one write %s", (_, applied) => {
  /** Fails the first write, then the second, and so on. A caller who gets an error tries again. */
  async function failEachWrite(act) {
    const cases = [];
    for (let nth = 1; ; nth++) {
      const label = `Write ${nth} ${crypto.randomUUID()}`;
      const send = await act(label, nth);
      await stack.faults({ failWrite: { nth, applied } });
      const { status } = await send();
      const wasReached = !ok(await stack.visitor().get("/_local/faults")).failWrite;
      await stack.faults();
      if (status >= 500) ok(await send());
      await stack.runJob("mail");
      cases.push(label);
      if (!wasReached) break;
    }
    expect(cases.length).toBeGreaterThan(3);
    const mail = (await rawTable(stack).scan()).filter(({ kind }) => kind === "mail");
    expect(
      mail.filter(({ lease }) => lease),
      "would be sent again",
    ).toEqual([]);
    return cases;
  }

  test("a message is stored once and notified once", async () => {
    const buyer = await home.newBuyer();
    const replies = await failEachWrite((text) => () => buyer.asSeller.say(text));
    const questions = await failEachWrite((text) => () => buyer.say(text));
    expect((await buyer.read()).messages.slice(1).map(({ message }) => message)).toEqual([
      ...replies,
      ...questions,
    ]);
    const [toBuyer, toSeller] = [await buyer.mail(), await home.mail()];
    for (const text of replies) expect(holding(toBuyer, text), text).toHaveLength(1);
    for (const text of questions) expect(holding(toSeller, text), text).toHaveLength(1);
    expect((await home.inbox()).find(({ id }) => id === buyer.id)).toMatchObject({
      status: "unread",
      latest_message: { message: questions.at(-1) },
    });
  });

  test("an enquiry opens its conversation, and each side is told once", async () => {
    const emails = {};
    const texts = await failEachWrite((message) => {
      emails[message] = newEmail();
      const body = { name: "Test Buyer", email: emails[message], message };
      return () => stack.visitor().post(`/api/properties/${home.listing.id}/enquiries`, body);
    });
    const toSeller = await home.mail();
    for (const text of texts) {
      expect(holding(toSeller, text), text).toHaveLength(1);
      expect(await stack.mail(emails[text]), text).toHaveLength(1);
      expect(await count(throughLink(stack, await mailedToken(stack, emails[text])), text)).toBe(1);
    }
  });

  test("a viewing is booked once, and each move is told once", async () => {
    const own = await homeForSale(stack);
    const buyer = await own.newBuyer();
    const tries = await failEachWrite(async (_text, nth) => {
      const { id } = (await own.offerTimes(timeAhead(nth + 1))).at(-1);
      return () => buyer.book({ time_id: id });
    });
    const told = tries.map((_text, n) => (n === 0 ? "Viewing booked" : "Viewing changed"));
    expect((await buyer.read()).viewings).toHaveLength(1);
    for (const mail of [await buyer.mail(), await own.mail()])
      expect(subjectsOf(mail).slice(1).sort()).toEqual(told);
  });
});
