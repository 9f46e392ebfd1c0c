import { expect, test } from "vitest";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { conversationKey, conversations } from "#lambdas/enquiries/conversations.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { homeForSale, newEmail, subjectsOf, timeAhead } from "#test/support/sale.ts";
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

test("a notice and another home's receipt that had to wait go the next day", async () => {
  const buyer = await (await homeForSale(stack)).newBuyer({ confirms: false });
  await (await homeForSale(stack)).enquire({ email: buyer.email });
  ok(await buyer.asSeller.say("One"));
  ok(await buyer.asSeller.say("Two"));
  const table = rawTable(stack);
  const yesterday = isoAfter(-DAY_MS - 1000);
  for (const item of await table.scan()) {
    if (item.kind === "mail_ration")
      await table.put({ ...item, sent: item.sent.map((one) => ({ ...one, at: yesterday })) });
    if (item.contact?.email !== buyer.email) continue;
    await conversations.update(conversationKey(item.id), (current) => ({
      ...current,
      owed_mail: current.owed_mail.map((owed) => ({ ...owed, owed_at: yesterday })),
    }));
  }
  await stack.runJob("mail");
  expect(subjectsOf(await buyer.mail()).sort()).toEqual([NOTICE, NOTICE, RECEIPT, RECEIPT]);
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

test("a stranger who enquires first is marked too, and the buyer can put their details right", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer({ confirms: false, name: "Stranger", phone: "021 555 0100" });
  await home.enquire({ email: buyer.email });
  expect((await buyer.read()).contact).toMatchObject({ name: "Stranger" });
  ok(await buyer.edit({ contact: { name: "Test Buyer" } }));
  expect(await buyer.asSeller.read()).toMatchObject({
    contact: { name: "Test Buyer", phone: null },
    is_confirmed: true,
    messages: [{ unconfirmed: true }, { unconfirmed: true }],
  });
});

test("one mailbox's tagged addresses share a ration", async () => {
  const [home, mailbox] = [await homeForSale(stack), newEmail()];
  const tagged = Array.from({ length: 12 }, (_, tag) => mailbox.replace("@", `+${tag}@`));
  for (const email of tagged) await home.enquire({ email });
  expect((await Promise.all(tagged.map((email) => stack.mail(email)))).flat()).toHaveLength(10);
});

test("mail that is waiting when a buyer deletes their side is never sent", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  await stack.faults({ sesDown: true });
  ok(await buyer.say("Forget this"));
  ok(await buyer.asSeller.say("And this"));
  ok(await buyer.erase());
  await stack.faults();
  await stack.runJob("mail");
  expect([(await buyer.mail()).length, (await home.mail()).length]).toEqual([1, 1]);
});
