import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { homeForSale, subjectsOf, timeAhead } from "#test/support/sale.ts";
import { rawTable } from "#test/support/table.ts";

const RECEIPT = "Your enquiry on Verandah";
const NOTICE = "A seller has replied on Verandah";

test("an unconfirmed address gets one receipt and one notice a day, with no user's text", async () => {
  const text = uniqueWord();
  const seller = await stack.member({ full_name: text });
  const fields = () => ({ title: text, address_line1: `1 ${text} ${uniqueWord()} Road` });
  const homes = [await homeForSale(stack, fields(), seller), await homeForSale(stack, fields())];
  const victim = await homes[0].newBuyer({ confirms: false, name: text, message: text });
  await homes[0].enquire({ email: victim.email, message: `${text} again` });
  const elsewhere = await homes[1].enquire({ email: victim.email, message: text });

  // Opening the link, as a mail scanner does, confirms nothing.
  expect((await victim.read()).is_confirmed).toBe(false);
  for (const n of [1, 2, 3]) ok(await victim.asSeller.say(`${text} ${n}`));
  ok(await homes[1].seller.post(`/api/me/enquiries/${elsewhere.id}/messages`, { message: text }));
  expect((await victim.asSeller.book({ start_time: timeAhead(2) })).status).toBe(409);
  await homes[0].edit({ status: "sold" });
  await stack.runJob("mail");

  const mail = await victim.mail();
  expect(subjectsOf(mail)).toEqual([RECEIPT, NOTICE]);
  expect(JSON.stringify(mail).toLowerCase()).not.toContain(text.toLowerCase());
  expect(mail.map(({ reply_to }) => reply_to)).toEqual([null, null]);

  ok(await victim.edit({ is_confirmed: true }));
  ok(await victim.asSeller.say(`${text} at last`));
  expect((await victim.mail())[0].text).toContain(`${text} at last`);
});

test("a notice that had to wait goes the next day", async () => {
  const buyer = await (await homeForSale(stack)).newBuyer({ confirms: false });
  ok(await buyer.asSeller.say("One"));
  ok(await buyer.asSeller.say("Two"));
  const table = rawTable(stack);
  const key = { pk: `CONVERSATION#${(await buyer.asSeller.read()).id}`, sk: "CONVERSATION" };
  const yesterday = isoAfter(-DAY_MS - 1000);
  for (const ration of (await table.scan()).filter(({ kind }) => kind === "mail_ration"))
    await table.put({ ...ration, sent: ration.sent.map((one) => ({ ...one, at: yesterday })) });
  const { conversations } = await import("#lambdas/enquiries/conversations.ts");
  await conversations.update(key, (current) => ({
    ...current,
    owed_mail: current.owed_mail.map((owed) => ({ ...owed, owed_at: yesterday })),
  }));
  await stack.runJob("mail");
  expect(subjectsOf(await buyer.mail())).toEqual([RECEIPT, NOTICE, NOTICE]);
});

test("typing someone else's address reveals nothing, changes no contact, and is marked", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer({ phone: "021 555 0199" });
  ok(await buyer.asSeller.say("Between us"));
  const [text, impostor] = [uniqueWord(), await stack.member()];

  const forged = { email: buyer.email, name: text, phone: "021 555 0100", message: text };
  const answer = await home.enquire(forged, impostor);
  expect(Object.keys(answer)).toEqual(["id"]);
  expect((await stack.visitor().get(`/api/conversations/${answer.id}`)).status).toBe(404);
  expect((await impostor.get(`/api/me/enquiries/${answer.id}/messages`)).status).toBe(404);
  expect(ok(await impostor.get("/api/me/conversations")).items).toEqual([]);

  const seen = await buyer.asSeller.read();
  expect(seen.contact).toMatchObject({ name: "Test Buyer", phone: "021 555 0199" });
  expect(seen.messages.map(({ unconfirmed }) => unconfirmed)).toEqual([undefined, undefined, true]);
  expect(await home.inbox()).toMatchObject([
    { id: answer.id, unconfirmed: true },
    { id: buyer.id, unconfirmed: false },
  ]);
  expect((await home.mail())[0].text).toContain("Unconfirmed");
  expect(JSON.stringify(await buyer.mail())).not.toContain(text);
});
