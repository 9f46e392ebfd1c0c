import { describe, expect, test } from "vitest";
import { isoAfter } from "#domain/time/duration.ts";
import { feedItemKey, feeds } from "#lambdas/feeds/store.ts";
import { feedOf, inboxOf, listingsOf, newAgency, record } from "#test/support/agencies.ts";
import { canLagIndexes, enquiryFields, ok, stack, uniqueWord } from "#test/support/api.ts";
import { newEmail } from "#test/support/sale.ts";

async function agencyWithFeed() {
  const agency = await newAgency(stack);
  return { agency, principal: agency.principal, crm: await agency.newKey() };
}

const feedMails = async ({ email }) =>
  (await stack.mail(email)).filter(({ subject }) => subject.includes("feed"));
const day = (number) => `2026-12-0${number}-09:00:00`;

test("a key is shown once and stored as a hash", async () => {
  const { agency, principal, crm } = await agencyWithFeed();
  const secret = crm.key.slice(-40);
  expect(JSON.stringify(await feeds.get(feedItemKey(agency.id)))).not.toContain(secret);
  expect((await principal.get("/api/me/feed")).text).not.toMatch(new RegExp(`${secret}|hash`));
});

test("a key stops while its maker is suspended, and the other principals see that", async () => {
  const { agency, principal, crm } = await agencyWithFeed();
  const partner = await agency.addAgent({}, "principal");
  const admin = await stack.admin();
  ok(await admin.put(`/api/admin/members/${principal.id}/suspension`, { reason: "Misleading" }));
  expect((await crm.post("a file")).status).toBe(401);
  expect(ok(await partner.get("/api/me/feed")).keys).toMatchObject([{ is_working: false }]);
});

describe("agents", () => {
  test("are matched by e-mail, the principal stands in for a stranger, and no address is shown or mailed", async () => {
    const { agency, principal, crm } = await agencyWithFeed();
    const [first, second] = [await agency.addAgent(), await agency.addAgent()];
    const stranger = { name: "Not Yet", email: newEmail() };
    const refs = [uniqueWord(), uniqueWord(), uniqueWord()];
    const plan =
      '<objects><floorplan id="2" url="https://example.test/b.png"/><floorplan id="1" url="https://example.test/a.png"/></objects>';
    const file = feedOf(
      record(refs[0], {
        agents: [{ email: ` ${first.email.toUpperCase()} ` }, second],
        more: plan,
      }),
      record(refs[1], { agents: [stranger] }),
      record(refs[2], { agents: [stranger, second] }),
    );
    const run = await crm.send(file);
    const stored = async () => {
      const all = await listingsOf(principal);
      return refs.map((ref) => all.find(({ external_id }) => external_id === ref));
    };

    expect(run).toMatchObject({ status: "done", format: "reaxml", total_rows: 3, created: 3 });
    expect(run.warnings).toMatchObject([
      { row: 2, message: expect.stringMatching(/Not Yet is not a member.*go to Test Principal/) },
      { row: 3, message: expect.stringContaining("Not Yet") },
    ]);
    const listings = await stored();
    expect(listings.map(({ agent_ids }) => agent_ids)).toEqual([
      [first.id, second.id],
      [principal.id],
      [second.id],
    ]);
    expect(listings[0].floor_plans).toEqual([
      "https://example.test/a.png",
      "https://example.test/b.png",
    ]);
    const { id } = ok(
      await stack.visitor().post(`/api/properties/${listings[1].id}/enquiries`, enquiryFields()),
    );
    expect(JSON.stringify([run, listings])).not.toContain(stranger.email);
    expect(await stack.mail(stranger.email)).toEqual([]);

    // The principal's own choice outlasts the next file, until the agent whom it names has joined.
    ok(
      await principal.put("/api/me/property-agents", {
        ids: [listings[1].id],
        agent_ids: [first.id],
      }),
    );
    expect(await crm.send(file)).toMatchObject({ unchanged: 3 });
    const joined = await agency.addAgent({ email: stranger.email, full_name: "Not Yet" });
    expect((await crm.send(file)).rows[1].differences).toEqual([
      { field: "agents", from: "Test Seller", to: "Not Yet" },
    ]);
    await expect.poll(() => inboxOf(joined)).toMatchObject([{ id }]);

    // It also outlasts a file that still names an agent who has left.
    await agency.remove(joined);
    ok(
      await principal.put("/api/me/property-agents", {
        ids: [listings[1].id],
        agent_ids: [first.id],
      }),
    );
    expect(await crm.send(file)).toMatchObject({ unchanged: 3 });
  });

  test.each([
    ["Agent", (email) => email],
    ["Listing Agent", (email) => `"Test Agent <${email}>"`],
    ["Agent name,Agent e-mail", (email) => `Test Agent,mailto:${email}`],
    ["Primary Agent Email", (email) => email],
    ["Agent 1 Email,Agent 2 Email", (email) => `${email},n/a`],
  ])("come from a spreadsheet's %s", async (headings, cells) => {
    const agency = await newAgency(stack);
    const agent = await agency.addAgent();
    const file = `Address,Suburb,City,Type,${headings}\n1 ${uniqueWord()} Road,Kelburn,Wellington,House,${cells(agent.email)}`;
    const answer = await agency.principal.post("/api/me/imports", file);
    expect(answer.body).toMatchObject({ created: 1, warnings: [] });
    expect(answer.text).not.toContain(agent.email);
    expect(await listingsOf(agent)).toHaveLength(1);
  });

  test("import their own homes, and nobody else's", async () => {
    const { agency, principal, crm } = await agencyWithFeed();
    const agent = await agency.addAgent();
    const [theirs, own, given] = [uniqueWord(), uniqueWord(), uniqueWord()];
    await crm.send(feedOf(record(theirs)));
    const file = feedOf(
      record(theirs, { price: 700_000 }),
      record(own),
      record(given, { agents: [principal] }),
    );
    const { rejected } = ok(await agent.post("/api/me/imports", file));
    expect(rejected).toEqual([
      { row: 1, message: expect.stringContaining("Another agent handles") },
      { row: 3, message: expect.stringContaining("Only a principal") },
    ]);
    expect(await listingsOf(agent)).toMatchObject([{ external_id: own, user_id: agency.id }]);
  });
});

test.each(["the principal", "its agent"])(
  "a home that %s lists in their own name is neither changed nor doubled until they move it",
  async (who) => {
    const member = await stack.member();
    const ref = uniqueWord();
    const [{ id }] = ok(await member.post("/api/me/imports", feedOf(record(ref)))).rows;
    const agency = await newAgency(stack, who === "the principal" ? member : undefined);
    const agents = who === "the principal" ? [] : [await agency.admit(member)];
    const crm = await agency.newKey();
    const file = feedOf(record(ref, { price: 900_000, agents }));
    expect((await crm.send(file)).rejected[0].message).toContain("move it into the agency");
    ok(await member.post("/api/me/agency/properties", { ids: [id] }));
    await crm.send(file);
    expect(await listingsOf(member)).toMatchObject([{ id, price: 900_000 }]);
  },
);

test.each([
  [1, 2, 3],
  [3, 2, 1],
  [2, 3, 1, 3, 2],
])("files of days %s, %s, %s… leave the newest state, while the index lags", async (...days) => {
  const { principal, crm } = await agencyWithFeed();
  const [repriced, sold] = [uniqueWord(), uniqueWord()];
  const fileOf = (number) =>
    feedOf(
      record(repriced, { time: day(number), price: 800_000 + number * 10_000 }),
      record(sold, { time: day(number), status: number === 3 ? "sold" : "current" }),
    );
  if (canLagIndexes) await stack.faults({ indexLagMs: 60_000 });
  const ids = [];
  for (const number of days) ids.push(ok(await crm.post(fileOf(number))).id);
  const runs = await Promise.all(ids.map(crm.ended));
  await stack.faults();

  expect(runs.map(({ status, question_count }) => [status, question_count])).toEqual(
    days.map(() => ["done", 0]),
  );
  const states = (await listingsOf(principal)).map(({ external_id, status, price }) => [
    external_id,
    [status, price],
  ]);
  expect(states).toHaveLength(2);
  expect(Object.fromEntries(states)).toEqual({
    [repriced]: ["for_sale", 830_000],
    [sold]: ["sold", 850_000],
  });
});

test("spreadsheets, which have no times, go in the order received", async () => {
  const { principal, crm } = await agencyWithFeed();
  const street = uniqueWord();
  const fileOf = (price) =>
    `Reference,Address,Suburb,City,Price\nA1,1 ${street} Road,Kelburn,Wellington,${price}000`;
  for (const price of [810, 820, 830, 840]) ok(await crm.post(fileOf(price)));
  await crm.send(fileOf(805));
  expect(await listingsOf(principal)).toMatchObject([{ price: 805_000 }]);
});

test("a bad file is a failed run with its cause, changes nothing, and is e-mailed once", async () => {
  const { principal, crm } = await agencyWithFeed();
  const ref = uniqueWord();
  await crm.send(feedOf(record(ref)));
  const before = await listingsOf(principal);
  const cutShort = feedOf(record(ref, { price: 700_000 }), record(uniqueWord())).slice(0, -60);
  const files = [
    [cutShort, /XML/],
    [cutShort, /XML/],
    ["", /empty/],
    ["<html><body>502 Bad Gateway</body></html>", /not a CSV/],
    ["Address,Suburb,City\n,Kelburn,Wellington", /No row could be imported. Row 2: Street address/],
  ];
  for (const [file, cause] of files)
    expect(await crm.send(file)).toMatchObject({
      status: "failed",
      error: expect.stringMatching(cause),
      created: 0,
      updated: 0,
    });

  expect(await crm.send(feedOf())).toMatchObject({ status: "done", total_rows: 0 });
  expect(await listingsOf(principal)).toEqual(before);
  await expect.poll(() => feedMails(principal)).toHaveLength(4);
  expect((await feedMails(principal))[0].text).toContain("Street address is required");
  expect(await crm.send(feedOf(record(ref)))).toMatchObject({ status: "done", unchanged: 1 });
  expect(
    (await crm.caller.post("/api/feed", "x", { "content-type": "multipart/form-data; boundary=x" }))
      .status,
  ).toBe(415);
});

test("a questioned row goes in once it is confirmed, unless its listing has changed since", async () => {
  const { agency, principal, crm } = await agencyWithFeed();
  const [first, second] = [uniqueWord(), uniqueWord()];
  await crm.send(feedOf(record(first), record(second)));
  const asked = await crm.send(
    feedOf(record(first, { street: "Other Street" }), record(second, { street: "Another Street" })),
  );
  expect(asked).toMatchObject({ status: "done", question_count: 2, updated: 0 });
  await crm.send(feedOf(record(second, { price: 900_000 })));

  const confirm = (rows) =>
    principal.post(`/api/me/feed-runs/${asked.id}/confirmations`, { confirm: rows });
  for (const unoffered of ["3", "1:other"]) expect((await confirm(unoffered)).status).toBe(400);
  const choices = asked.rejected.map(({ choices }) => choices[0].confirm).join();
  expect(await crm.ended(ok(await confirm(choices)).id)).toMatchObject({
    confirms: asked.id,
    rows: [{ row: 1, action: "updated", address: "7 Other Street, Kelburn" }],
    rejected: [{ row: 2, message: expect.stringContaining("has changed since") }],
  });
  expect((await confirm(choices)).status).toBe(409);
  expect((await crm.report(asked.id)).confirmed_rows).toEqual([1, 2]);
  expect((await feeds.get(feedItemKey(agency.id))).runs.at(-1).answers).toBeUndefined();
});

test("revoking a key stops the files that it has queued", async () => {
  const { agency, principal, crm } = await agencyWithFeed();
  const lease = (until) =>
    feeds.update(feedItemKey(agency.id), (feed) => ({
      ...feed,
      lease: { id: "another job", until },
    }));
  await lease(isoAfter(60_000));
  const { id } = ok(await crm.post(feedOf(record(uniqueWord()))));
  expect(await crm.report(id)).toMatchObject({ status: "queued" });
  ok(await principal.delete(`/api/me/feed-keys/${crm.id}`));
  await lease(isoAfter(-1));
  await stack.runJob("agencies");

  expect(ok(await principal.get(`/api/me/feed-runs/${id}`))).toMatchObject({
    status: "failed",
    error: expect.stringContaining("revoked"),
  });
  expect(await listingsOf(principal)).toEqual([]);
});

test("a feed that goes quiet is e-mailed once, and each file puts that off", async () => {
  const { agency, principal, crm } = await agencyWithFeed();
  const file = feedOf(record(uniqueWord()));
  await crm.send(file);
  await crm.send(file);
  await stack.runJob("mail");
  expect(await feedMails(principal)).toEqual([]);

  const hoursLater = (hours) => (owed) => ({
    ...owed,
    owed_at: isoAfter(-hours * 3_600_000, owed.owed_at),
  });
  await feeds.update(feedItemKey(agency.id), (feed) => ({
    ...feed,
    owed_mail: feed.owed_mail.map(hoursLater(50)),
  }));
  await stack.runJob("mail");
  await stack.runJob("mail");
  expect(await feedMails(principal)).toMatchObject([
    { subject: "Your listings feed has gone quiet" },
  ]);
});
