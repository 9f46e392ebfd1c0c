import { expect, test } from "vitest";
import { LIMITS } from "#domain/limits.ts";
import { ok, stack, uniqueWord } from "#test/support/api.ts";
import { homeForSale, subjectsOf, throughLink, timeAhead } from "#test/support/sale.ts";
import { rawTable } from "#test/support/table.ts";
import { moderator } from "#test/support/trust.ts";

const anyTime = expect.stringMatching(/^\d{4}-.*Z$/);

test("both sides write, are e-mailed, and list the same messages, oldest first", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  expect((await buyer.asSeller.say("Yes, <b>it is</b>.")).status).toBe(201);
  expect((await buyer.say("Kia ora.\nMay we visit?")).status).toBe(201);

  const items = [
    { from: "buyer", message: "Is the home still available?", created_at: anyTime },
    { from: "seller", message: "Yes, <b>it is</b>.", created_at: anyTime },
    { from: "buyer", message: "Kia ora.\nMay we visit?", created_at: anyTime },
  ];
  expect(ok(await stack.visitor().get(`${buyer.path}/messages`))).toEqual({ items });
  expect(ok(await home.seller.get(`${buyer.asSeller.path}/messages`))).toEqual({ items });

  const [toBuyer] = await buyer.mail();
  expect(toBuyer.text).toContain(`${stack.url}/conversation/${buyer.token}`);
  expect(toBuyer.html).toContain("Yes, &lt;b&gt;it is");
  expect(JSON.stringify([await buyer.mail(), await buyer.read()])).not.toContain(home.seller.email);
  expect(subjectsOf(await home.mail())).toEqual(["New enquiry", "New message"]);
});

test("unread counts and the enquiry's row follow the conversation", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  const row = async () => (await home.inbox())[0];
  ok(await buyer.asSeller.say("Yes"));
  expect(await row()).toMatchObject({ id: buyer.id, status: "replied" });
  expect((await buyer.read()).unread).toBe(1);

  const question = ok(await buyer.say("And the shed?"));
  expect((await buyer.read()).unread).toBe(0);
  expect(await row()).toMatchObject({ status: "unread", latest_message: question });
  expect(ok(await home.seller.get("/api/me/summary"))).toMatchObject({ enquiries: 1, unread: 1 });

  ok(await buyer.say("And the fence?"));
  expect(ok(await buyer.asSeller.edit({ read_until: question.created_at })).unread).toBe(1);
  ok(await home.seller.put(buyer.asSeller.path, { status: "read" }));
  expect((await buyer.asSeller.read()).unread).toBe(0);
});

test("a link opens one conversation, and shows nothing of another buyer, a note or an offer", async () => {
  const home = await homeForSale(stack);
  const secret = uniqueWord();
  const [buyer, rival] = [await home.newBuyer(), await home.newBuyer({ name: secret })];
  const [time] = await home.offerTimes(timeAhead(3), timeAhead(4));
  const [theirs] = ok(await rival.book({ time_id: time.id })).viewings;
  ok(await rival.say(secret));
  for (const { asSeller } of [buyer, rival])
    ok(await asSeller.edit({ note: secret, stage: "offered", offer: { amount: 987_654 } }));

  ok(await buyer.cancel(theirs));
  expect((await rival.read()).viewings).toEqual([theirs]);
  const seen = JSON.stringify([await buyer.read(), await buyer.mail()]);
  for (const hidden of [secret, rival.email, rival.token, theirs.id, "987654", "offered"])
    expect(seen).not.toContain(hidden);

  const mixed = rival.token.slice(0, 32) + buyer.token.slice(32);
  for (const token of [mixed, buyer.token.slice(0, -1), buyer.id])
    expect((await stack.visitor().get(`/api/conversations/${token}`)).status).toBe(404);
  expect(JSON.stringify([await buyer.asSeller.read(), await home.desk()])).not.toContain(
    buyer.token.slice(32),
  );
});

test("a member is the buyer in conversations that have their address", async () => {
  const home = await homeForSale(stack);
  const before = await home.newBuyer({ confirms: false });
  const member = await stack.member({ email: before.email });
  const other = await homeForSale(stack, { title: "Second home" }, home.seller);
  await other.enquire({ email: member.email.toUpperCase() }, member);
  ok(await before.asSeller.say("Welcome"));

  const { items } = ok(await member.get("/api/me/conversations"));
  expect(items).toMatchObject([
    { token: before.token, unread: 1, latest_message: { message: "Welcome" } },
    { property: { title: "Second home" }, unread: 0 },
  ]);
  expect(ok(await member.get("/api/me/summary")).unread_replies).toBe(1);
  // Being signed in vouches for the enquiry, so its receipt can hold a copy.
  expect((await throughLink(stack, items[1].token).read()).is_confirmed).toBe(true);
  expect(await before.mail()).toContainEqual(
    expect.objectContaining({ subject: "Your enquiry: Second home" }),
  );
  expect(ok(await home.seller.get("/api/me/conversations")).items).toEqual([]);
});

test("either side can block, which stops messages, mail and viewings until they lift it", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  ok(await buyer.asSeller.book({ start_time: timeAhead(2) }));
  ok(await buyer.asSeller.edit({ is_blocking: true }));
  expect(await buyer.read()).toMatchObject({ viewings: [], is_blocking: false });
  ok(await buyer.edit({ is_blocking: false }));
  expect(await buyer.say("Hello?")).toMatchObject({
    status: 403,
    body: { detail: "The seller has closed this conversation." },
  });
  expect((await buyer.book({ start_time: timeAhead(3) })).status).toBe(403);
  await home.enquire({ email: buyer.email, message: "Round the block" });
  expect(await home.inbox()).toHaveLength(1);

  ok(await buyer.asSeller.edit({ is_blocking: false }));
  ok(await buyer.say("Hello again"));
  ok(await buyer.edit({ is_blocking: true }));
  const mailed = await buyer.mail();
  expect((await buyer.asSeller.say("Please")).status).toBe(403);
  await home.enquire({ email: buyer.email, message: "In their name" });
  expect(await buyer.mail()).toEqual(mailed);
  expect(await home.inbox()).toHaveLength(1);
});

test("a report shows administrators the last messages, and a take-down closes the conversation", async () => {
  const [home, admin] = [await homeForSale(stack), await moderator(stack)];
  const buyer = await home.newBuyer();
  ok(await buyer.asSeller.say("Send the deposit to my account"));
  ok(await buyer.report({ reason: "scam", message: "Asks for money" }));
  ok(await home.seller.post(`${buyer.asSeller.path}/reports`, { reason: "spam" }));
  const reports = async () =>
    ok(await admin.get("/api/admin/conversation-reports")).items.filter(
      ({ property }) => property.id === home.listing.id,
    );
  const [bySeller, byBuyer] = await reports();
  expect(byBuyer).toMatchObject({
    reported_by: "buyer",
    buyer_email: buyer.email,
    messages: [{ from: "buyer" }, { message: "Send the deposit to my account" }],
  });
  ok(await admin.delete(`/api/admin/conversation-reports/${bySeller.id}`));
  expect(await reports()).toEqual([byBuyer]);

  await admin.takeDown(home.listing);
  expect((await buyer.asSeller.say("Quickly")).status).toBe(403);
  ok(await home.seller.delete(home.own));
  expect((await buyer.asSeller.say("Quickly")).status).toBe(403);
  expect((await buyer.read()).property.listing).toBeNull();
});

test("a message that is empty or too long is refused, and so is one more than a conversation holds", async () => {
  const home = await homeForSale(stack);
  const buyer = await home.newBuyer();
  expect((await buyer.say(" \n")).body.detail).toBe("Message is required");
  expect((await buyer.say("x".repeat(1001))).body.detail).toContain("less than 1000");

  const { id } = await buyer.asSeller.read();
  const longest = "家".repeat(LIMITS.message);
  await rawTable(stack).edit({ pk: `CONVERSATION#${id}`, sk: "CONVERSATION" }, (item) => {
    const { is_enquiry, ...first } = item.messages[0];
    const more = Array.from({ length: 105 }, (_, n) => ({
      ...first,
      id: `${n}`,
      message: longest,
    }));
    return { ...item, messages: [...item.messages, ...more] };
  });
  ok(await buyer.asSeller.say(longest));
  expect(await buyer.say("One more")).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining("full") },
  });
  const conditions = Array(10).fill({ name: "家".repeat(100), due_on: "2099-01-01" });
  ok(await buyer.asSeller.edit({ note: longest + longest, offer: { amount: 1, conditions } }));
});

test("a link works at once, while every index lags", async () => {
  const home = await homeForSale(stack);
  await stack.faults({ indexLagMs: 60_000 });
  const buyer = await home.newBuyer();
  ok(await buyer.asSeller.say("Yes"));
  expect((await buyer.read()).messages).toHaveLength(2);
});
