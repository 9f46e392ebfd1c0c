import { ListObjectsV2Command } from "@aws-sdk/client-s3";
import { afterEach, expect, test } from "vitest";
import { ROUTE_LIST } from "#domain/routes/index.ts";
import { isoAfter } from "#domain/time/duration.ts";
import { enquiryFields, ok, ownStack, uniqueWord, useEnvironmentOf } from "#test/support/api.ts";
import { request } from "#test/support/http.ts";
import { plainPhoto } from "#test/support/photos.ts";
import { dayAhead, homeForSale, pdf, subjectsOf, timeAhead } from "#test/support/sale.ts";
import { rawTable } from "#test/support/table.ts";
import { sendBytes, uploadPhoto } from "#test/support/uploads.ts";

// The stack is this file's own, so that a scan finds only what these tests put there.
const stack = await ownStack();
useEnvironmentOf(stack);
const { putItems } = await import("#lambdas/platform/table/dynamo.ts");
const { demoListings } = await import("#lambdas/demo/listings.ts");
const { findListing, writeListing } = await import("#lambdas/listings/store.ts");
const { s3 } = await import("#lambdas/platform/files/s3.ts");
const { closureId, closureKey, closures } = await import("#lambdas/accounts/closures.ts");

afterEach(() => stack.faults());

async function buyUpgrade(member, { id }) {
  const checkout = ok(await member.post("/api/me/checkouts", { property_id: id, tier: "gold" }));
  const session = `/_local/stripe/sessions/${checkout.url.split("/").at(-1)}`;
  ok(await stack.visitor().post(session, { complete: "paid" }));
  const path = `/api/me/orders/${checkout.order_id}`;
  ok(await member.post(`${path}/check`));
  return ok(await member.get(path));
}

/** A member with one of everything. `secret` is in all that they or their buyers wrote. */
async function busyMember() {
  const secret = uniqueWord().toLowerCase();
  const member = await stack.member({ email: `${secret}@example.test`, full_name: secret });
  const photo = await uploadPhoto(member);
  ok(await member.put("/api/me", { avatar_url: await uploadPhoto(member, undefined, "avatar") }));
  await sendBytes(member, await plainPhoto());
  const listing = await member.createListing({ title: `Ōtaki ${secret}`, images: [photo] });
  const draft = await member.createListing({ title: secret, status: "draft" });
  const deleted = await member.createListing({ title: secret });
  const order = await buyUpgrade(member, listing);
  for (const { id } of [listing, deleted]) {
    const post = async (what, body) =>
      ok(await stack.visitor().post(`/api/properties/${id}/${what}`, body));
    await post("views");
    await post("enquiries", enquiryFields({ message: secret }));
    await post("reports", { reason: "other", message: "I live next door" });
  }
  ok(await member.delete(`/api/me/properties/${deleted.id}`));
  ok(await member.put(`/api/me/favourites/${listing.id}`));
  ok(await member.post("/api/me/searches", { name: secret, filters: { beds: 3 } }));
  return { member, secret, listing, draft, deleted, photo, order };
}

const itemsHolding = async (...texts) =>
  (await rawTable(stack).scan()).filter((item) =>
    texts.some((text) => JSON.stringify(item).includes(text)),
  );

async function listFiles() {
  const keys = [];
  for (const name of ["MEDIA_BUCKET", "INCOMING_BUCKET", "DATA_BUCKET"]) {
    const { Contents = [] } = await s3.send(
      new ListObjectsV2Command({ Bucket: stack.environment[name] }),
    );
    keys.push(...Contents.map(({ Key }) => Key).filter((key) => !key.startsWith("catalogue/")));
  }
  return keys.sort();
}

async function download(member) {
  const { url } = ok(await member.get("/api/me/export"));
  return { url, ...(await request("GET", url)) };
}

async function expectLockedOut(member) {
  for (const { key, method, path } of ROUTE_LIST.filter(({ access }) => access !== "public")) {
    const { status, body } = await member.send(method, path.replace(/\{\w+\}/, "1"));
    expect([status, body.detail], key).toEqual([401, "This account has been closed."]);
  }
}

async function sweep({ id }) {
  await closures.update(closureKey(closureId(id)), (closure) => ({
    ...closure,
    sweep_at: isoAfter(0),
  }));
  await stack.runJob("cleanup");
}

const staying = await busyMember();

test("an export holds all of a member's data and nobody else's", async () => {
  const { member, secret, listing, draft, photo, order } = await busyMember();
  const { url, headers, body, text } = await download(member);

  expect(headers.get("content-disposition")).toMatch(/^attachment; filename="my-data-.*\.json"$/);
  expect(body).toMatchObject({
    profile: { email: member.email, full_name: secret },
    listings: [draft, { title: listing.title, tier: "gold", views_count: 1 }],
    orders: [{ id: order.id }],
    enquiries: [{ message: secret }, { message: secret }],
    reports: [{ reason: "other" }, { reason: "other" }],
    records: {
      favourites: [{ hearts: [{ id: listing.id }] }],
      saved_searches: [{ searches: [{ name: secret }] }],
    },
  });
  expect(body.photos.map(({ url }) => url)).toContain(body.site + photo);
  for (const unwanted of [staying.secret, "I live next door", '"pk"', "link_token"])
    expect(text).not.toContain(unwanted);
  expect((await request("GET", url.split("?")[0])).status).toBe(403);
});

test("closing locks the member out at once, and a purge that was cut short leaves nothing", async () => {
  const before = { items: await itemsHolding(staying.member.id), files: await listFiles() };
  const { member, secret, listing, draft, deleted, order } = await busyMember();
  await download(member);
  await stack.faults({ sesDown: true });
  const unsent = enquiryFields({ message: `${secret} again` });
  ok(await stack.visitor().post(`/api/properties/${listing.id}/enquiries`, unsent));
  const kinds = new Set((await itemsHolding(member.id, secret)).map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual([
    "conversation",
    "count_note",
    "count_sheet",
    "enquiry",
    "favourites",
    "home_mark",
    "listing",
    "mail",
    "order",
    "profile",
    "reports",
    "saved_searches",
    "scorecard",
    "tally",
    "upload",
  ]);

  await stack.faults({ sesDown: true, s3Down: true });
  expect((await member.delete("/api/me")).status).toBe(202);
  expect((await stack.visitor().get(`/api/properties/${listing.id}`)).status).toBe(404);
  expect((await member.get(`/api/properties/${listing.id}`)).status).toBe(404);
  await expectLockedOut(member);
  await expect(stack.runJob("cleanup")).rejects.toThrow("purgeClosedAccounts");

  await stack.faults({ throttleEvery: 7, partialBatches: true });
  await stack.runJob("cleanup");
  await stack.faults();
  await expectLockedOut(member);
  expect(await itemsHolding(member.id, secret)).toMatchObject([{ kind: "closure" }]);
  expect(await itemsHolding(listing.id, draft.id, deleted.id)).toMatchObject(
    Array(3).fill({ kind: "listing", listing: null, ttl: expect.any(Number) }),
  );
  expect({ items: await itemsHolding(staying.member.id), files: await listFiles() }).toEqual(
    before,
  );

  expect((await itemsHolding(order.id)).filter(({ kind }) => kind === "order")).toMatchObject([
    { tier: "gold", paid_at: order.paid_at, price_cents: expect.any(Number), user_id: null },
  ]);

  const signIn = await stack.cognito("InitiateAuth", {
    AuthFlow: "USER_PASSWORD_AUTH",
    AuthParameters: { USERNAME: member.email, PASSWORD: member.password },
  });
  expect(signIn.status).toBe(400);
  expect((await stack.cognito("AdminGetUser", { Username: member.id })).text).toContain(
    "UserNotFound",
  );

  // As a request that was under way during the purge would.
  await putItems([{ pk: `USER#${member.id}`, sk: "LATE", kind: "late", text: secret }]);
  await sweep(member);
  await expectLockedOut(member);
  expect(await itemsHolding(member.id, secret)).toEqual([]);

  const returning = await stack.member({ email: member.email });
  expect(returning.id).not.toBe(member.id);
  expect(ok(await returning.get("/api/me/summary"))).toMatchObject({ listings: 0, enquiries: 0 });
});

test("the purge starts by itself, and the loader brings back the demo listings", async () => {
  const [leaving, next] = [await stack.member(), await stack.member()];
  const [demo] = demoListings(leaving.id);
  await writeListing(demo.id, () => demo);
  ok(await leaving.delete("/api/me"));
  await expect
    .poll(() => closures.get(closureKey(closureId(leaving.id))), { timeout: 60_000 })
    .not.toBeNull();
  expect(await findListing(demo.id)).toBeNull();

  ok(await next.post("/api/me/demo-data"));
  expect(ok(await stack.visitor().get(`/api/properties/${demo.id}`)).user_id).toBe(next.id);
});

/** A sale with some of everything. Each side's word is in all that only they wrote. */
async function busySale() {
  const [ofSeller, ofBuyer] = [uniqueWord().toLowerCase(), uniqueWord().toLowerCase()];
  const home = await homeForSale(stack);
  const lim = await home.addDocument(pdf(ofSeller));
  const email = `${ofBuyer}@example.test`;
  const buyer = await home.newBuyer({ email, name: ofBuyer, message: ofBuyer });
  await home.enquire({ email, message: `${ofBuyer} again` });
  ok(await buyer.asSeller.say("A reply"));
  ok(await buyer.say(`${ofBuyer} once more`));
  ok(await buyer.download(lim));
  ok(await buyer.asSeller.book({ start_time: timeAhead(3) }));
  const offer = { amount: 987_654, settles_on: dayAhead(30) };
  ok(await buyer.asSeller.edit({ note: ofSeller, offer }));
  ok(await home.seller.put(`${home.own}/checklist`, { step: "lawyer", is_done: true }));
  ok(await home.seller.put(`${home.own}/disclosures`, { leaks: { answer: "no" } }));
  return { home, buyer, ofSeller, ofBuyer };
}

test("an export holds each side's part of a sale, and not what is private to the other", async () => {
  const { home, buyer, ofSeller, ofBuyer } = await busySale();
  const member = await stack.member({ email: buyer.email });
  ok(await member.put(`/api/me/favourites/${home.listing.id}`));
  ok(await member.put(`/api/me/favourites/${home.listing.id}/note`, { note: "Damp?" }));
  ok(await buyer.report({ reason: "other", message: "For administrators" }));

  const sellers = await download(home.seller);
  expect(sellers.body).toMatchObject({
    conversations_as_seller: [
      { note: ofSeller, offer: { amount: 987_654 }, messages: { length: 4 } },
    ],
    viewings: [{ viewings: [{ kind: "private" }] }],
    checklists: [{ ticked: ["lawyer"] }],
    packs: [{ disclosures: { leaks: { answer: "no" } } }],
  });
  expect((await request("GET", sellers.body.packs[0].documents[0].url)).bytes).toEqual(
    pdf(ofSeller),
  );
  for (const hidden of [buyer.token, "For administrators", "Damp?"])
    expect(sellers.text).not.toContain(hidden);

  const buyers = await download(member);
  expect(buyers.body).toMatchObject({
    conversations_as_buyer: [
      {
        contact: { name: ofBuyer },
        messages: { length: 4 },
        viewings: { length: 1 },
        downloads: { length: 1 },
        report: { message: "For administrators" },
      },
    ],
    records: { home_notes: [{ notes: [{ note: "Damp?" }] }] },
  });
  for (const hidden of [ofSeller, "987654", home.seller.email])
    expect(buyers.text).not.toContain(hidden);
});

test.each([
  ["deletes their side from their link", async (buyer) => ok(await buyer.erase())],
  [
    "closes their account",
    async ({ email }) => {
      const member = await stack.member({ email });
      ok(await member.delete("/api/me"));
      await stack.runJob("cleanup");
      await expect.poll(() => closures.get(closureKey(closureId(member.id)))).not.toBeNull();
    },
  ],
])("a buyer who %s leaves only what the seller wrote", async (_, leave) => {
  const { home, buyer, ofSeller, ofBuyer } = await busySale();
  const { id } = await buyer.asSeller.read();
  await leave(buyer);
  await stack.runJob("mail");

  expect(await itemsHolding(ofBuyer)).toEqual([]);
  expect((await stack.visitor().get(buyer.path)).status).toBe(404);
  expect(await home.inbox()).toEqual([]);
  expect(subjectsOf(await home.mail()).at(-1)).toBe("Viewing cancelled");
  expect(ok(await home.seller.get(`/api/me/enquiries/${id}/conversation`))).toMatchObject({
    contact: null,
    note: ofSeller,
    viewings: [],
    messages: [{ message: "A reply" }],
  });

  await home.enquire({ email: buyer.email });
  expect((await stack.visitor().get(buyer.path)).status).toBe(404);
  expect((await home.desk()).buyers).toMatchObject([
    { id, is_confirmed: false, latest_message: { unconfirmed: true } },
  ]);
});

test("a seller's closure tells those who are booked, and leaves nothing of the sale", async () => {
  const files = await listFiles();
  const { home, buyer, ofSeller, ofBuyer } = await busySale();
  ok(await buyer.report({ reason: "other" }));
  ok(await home.seller.delete("/api/me"));
  await stack.runJob("cleanup");
  await expect
    .poll(() => itemsHolding(home.seller.id, ofSeller, ofBuyer))
    .toMatchObject([{ kind: "closure" }]);
  expect(await listFiles()).toEqual(files);
  expect((await stack.visitor().get(buyer.path)).status).toBe(404);
  expect(subjectsOf(await buyer.mail()).at(-1)).toContain("Viewing cancelled");
});
