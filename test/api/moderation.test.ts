import { describe, expect, test } from "vitest";
import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { ROUTE_LIST } from "#domain/routes/index.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import {
  enquiryFields,
  listingFields,
  ok,
  ownStack,
  uniqueWord,
  useEnvironmentOf,
} from "#test/support/api.ts";
import { seller as payingSeller } from "#test/support/billing.ts";
import { ask, modelRequests } from "#test/support/chat.ts";

const stack = await ownStack({ INDEXING: "on" });
useEnvironmentOf(stack);
const { updateListing } = await import("#lambdas/listings/store.ts");
const { updateAccount } = await import("#lambdas/accounts/store.ts");

const { scanTable } = await import("#bin/scan.ts");

const admin = await stack.admin();
const reason = "The photos show <b>another</b> house.";

const report = ({ id }, body, from = stack.visitor()) =>
  from.post(`/api/properties/${id}/reports`, body);
const takeDownPath = ({ id }) => `/api/admin/properties/${id}/take-down`;
const suspensionPath = ({ id }) => `/api/admin/members/${id}/suspension`;
const statusOf = async ({ id }) => (await stack.visitor().get(`/api/properties/${id}`)).status;
const subjectsTo = async ({ email }) => (await stack.mail(email)).map(({ subject }) => subject);
const inList = async (list, { id }) =>
  ok(await admin.get(`/api/admin/${list}?limit=100`)).items.find((item) => item.id === id);

describe("reports", () => {
  test("gather by listing, without repeats or robots, until they are dismissed", async () => {
    const seller = await stack.member();
    const listing = await seller.createListing();
    const buyer = stack.visitor();
    const first = { reason: "scam", message: "Asked for a deposit" };
    for (const body of [first, first, { reason: "other", leave_blank: "x" }]) {
      expect((await report(listing, body, buyer)).status).toBe(201);
    }
    const review = await inList("reports", listing);
    expect(review).toMatchObject({ seller: { email: seller.email }, reports: [first] });

    ok(await report(listing, { reason: "duplicate" }));
    const dismissals = `/api/admin/properties/${listing.id}/dismissals`;
    ok(await admin.post(dismissals, { until: review.reports[0].created_at }));
    expect((await inList("reports", listing)).reports).toMatchObject([{ reason: "duplicate" }]);
    ok(await admin.post(dismissals, {}));
    expect(await inList("reports", listing)).toBeUndefined();
    expect([await statusOf(listing), await subjectsTo(seller)]).toEqual([200, []]);
  });

  test("come in pages, and outlive a deleted listing", async () => {
    const seller = await stack.member();
    const listings = [await seller.createListing(), await seller.createListing()];
    for (const listing of listings) ok(await report(listing, { reason: "scam" }));
    ok(await seller.delete(`/api/me/properties/${listings[0].id}`));

    const first = ok(await admin.get("/api/admin/reports?limit=1"));
    const second = ok(await admin.get(`/api/admin/reports?limit=1&cursor=${first.next_cursor}`));
    expect([...first.items, ...second.items]).toMatchObject([
      { id: listings[1].id },
      { id: listings[0].id, title: "Sunny villa", listing: null, seller: { id: seller.id } },
    ]);
  });

  test("need a reason and a public listing, and are limited for each address", async () => {
    const seller = await stack.member();
    const [listing, draft] = [
      await seller.createListing(),
      await seller.createListing({ status: "draft" }),
    ];
    expect((await report(listing, {})).body.detail).toBe("Please choose a reason");
    expect((await report(draft, { reason: "scam" })).status).toBe(404);

    const flooder = stack.visitor();
    const send = (_, n) => report(listing, { reason: "other", message: `${n}` }, flooder);
    const { limit } = ALLOWANCES.reports;
    const answers = await Promise.all(Array.from({ length: limit }, send));
    expect(new Set(answers.map((answer) => ok(answer).id)).size).toBe(1);
    // Should the hour turn meanwhile, the allowance starts again.
    let refused = await send(0, 0);
    for (let n = 0; n <= 2 * limit && refused.status !== 429; n++) refused = await send(0, 0);
    expect(refused.body.detail).toContain("20 reports an hour");
    expect((await report(listing, { reason: "scam" })).status).toBe(201);
  });
});

test("an address has one report on a listing, and cannot push out another's", async () => {
  const listing = await (await stack.member()).createListing();
  const messages = async () => (await inList("reports", listing)).reports.map((it) => it.message);
  ok(await report(listing, { reason: "scam", message: "Real" }));
  for (const flooder of [stack.visitor(), stack.visitor()])
    for (const message of ["One", "Two"])
      ok(await report(listing, { reason: "other", message }, flooder));
  expect(await messages()).toEqual(["Real", "Two", "Two"]);

  for (let n = 0; n < LIMITS.openReportsPerListing; n++)
    ok(await report(listing, { reason: "other" }));
  const kept = await messages();
  expect([kept[0], kept.length]).toEqual(["Real", LIMITS.openReportsPerListing]);
});

describe("a taken-down listing", () => {
  test("leaves every public place until it is restored, and its seller is told", async () => {
    const [seller, word] = [await stack.member(), uniqueWord()];
    const home = { suburb: "Thorndon", city: "Wellington", price: 900_000, beds: 3 };
    const neighbour = await seller.createListing(home);
    const open_homes = [{ start_time: isoAfter(DAY_MS) }];
    const listing = await seller.createListing({ ...home, title: word, open_homes });
    const { id } = listing;
    await updateListing(id, (current) => ({
      ...current,
      tier: "platinum",
      featured_until: isoAfter(DAY_MS),
    }));
    ok(await report(listing, { reason: "inaccurate" }));

    const places = {
      browsing: "/api/properties",
      search: `/api/properties?q=${word}`,
      map: `/api/map?zoom=18&q=${word}`,
      featured: "/api/featured",
      similar: `/api/properties/${neighbour.id}/similar`,
      sitemap: "/sitemap.xml",
      calendar: `/api/properties/${id}/calendar`,
      answer: `/api/properties/${id}`,
      page: `/property/${id}`,
    };
    async function shownIn() {
      const shown = [];
      for (const [place, path] of Object.entries(places)) {
        const { status, text } = await stack.visitor().get(path);
        // A search that finds nothing repeats its own words, to offer leaving them out.
        const hasTitle = place !== "search" && text.includes(word);
        if (hasTitle || (status === 200 && text.includes(id))) shown.push(place);
      }
      return shown;
    }
    async function assistantKnows() {
      const { text: found } = await ask(stack.visitor(), "Homes in Thorndon");
      const { text: told } = await ask(stack.visitor(), "Tell me about this home", {
        property_id: id,
      });
      const prompt = JSON.stringify((await modelRequests(stack))[0]);
      return [found, told + prompt].map((text) => text.includes(word));
    }
    await expect.poll(shownIn).toEqual(Object.keys(places));
    expect(await assistantKnows()).toEqual([true, true]);

    ok(await admin.put(takeDownPath(listing), { reason }));
    ok(await admin.put(takeDownPath(listing), { reason }));
    await expect.poll(shownIn).toEqual([]);
    expect(await assistantKnows()).toEqual([false, false]);
    const enquiry = await stack.visitor().post(`/api/properties/${id}/enquiries`, enquiryFields());
    expect(enquiry.status).toBe(404);
    expect(await inList("reports", listing)).toBeUndefined();
    expect(await inList("take-downs", listing)).toMatchObject({
      listing: { moderation: { reason } },
    });
    expect(ok(await seller.get(`/api/me/properties/${id}`)).moderation.reason).toBe(reason);
    const [mail, ...others] = await stack.mail(seller.email);
    expect([mail.subject, others]).toEqual(["Your listing has been taken down", []]);
    expect(mail.text).toContain(reason);
    expect(mail.html).not.toContain("<b>");

    ok(await admin.delete(takeDownPath(listing)));
    await expect.poll(shownIn).toEqual(Object.keys(places));
    expect(await inList("take-downs", listing)).toBeUndefined();
    expect((await subjectsTo(seller))[0]).toBe("Your listing has been restored");
  });

  test("stays down through an edit, a status change, an import and a profile change", async () => {
    const seller = await stack.member();
    const listing = await seller.createListing({ external_id: "A1" });
    ok(await admin.put(takeDownPath(listing), { reason }));

    const path = `/api/me/properties/${listing.id}`;
    ok(await seller.put(path, { version: listing.version, moderation: null, status: "draft" }));
    ok(await seller.put("/api/me/property-statuses", { ids: [listing.id], status: "for_sale" }));
    const csv = `external_id,title,address,suburb,city\nA1,Imported,${listing.address_line1},Ponsonby,Auckland`;
    expect(ok(await seller.post("/api/me/imports", csv)).updated).toBe(1);
    ok(await seller.put("/api/me", { account_type: "real_estate_agent", company: "Example" }));

    expect(ok(await seller.get(path))).toMatchObject({ title: "Imported", moderation: { reason } });
    expect(await statusOf(listing)).toBe(404);
  });

  test("stays down when a checkout that was already open is paid", async () => {
    const { listing, checkout } = await payingSeller(stack);
    const sale = await checkout("platinum");
    ok(await admin.put(takeDownPath(listing), { reason }));
    await sale.pay({ hold: false });
    expect([await statusOf(listing), await sale.charged()]).toEqual([404, 0]);
  });
});

describe("a suspended member", () => {
  test("has no listing on the site and cannot publish, until reinstated", async () => {
    const seller = await stack.member();
    const listings = await Promise.all([1, 2, 3].map(() => seller.createListing()));
    const [, staysDown, restored] = listings;
    const statuses = () => Promise.all(listings.map(statusOf));
    ok(await admin.put(takeDownPath(restored), { reason }));

    ok(await admin.put(suspensionPath(seller), { reason }));
    ok(await admin.put(takeDownPath(staysDown), { reason }));
    ok(await admin.delete(takeDownPath(restored)));
    expect(await statuses()).toEqual([404, 404, 404]);
    expect(ok(await seller.get("/api/me")).suspension.reason).toBe(reason);
    expect(await inList("suspensions", seller)).toMatchObject({ email: seller.email });
    for (const { key, method, path, access, whileSuspended } of ROUTE_LIST) {
      if (access !== "member" || whileSuspended || !["POST", "PUT"].includes(method)) continue;
      const answer = await seller.send(method, path.replace(/\{\w+\}/, restored.id), {});
      expect(answer.status, key).toBe(403);
    }

    ok(await admin.delete(suspensionPath(seller)));
    expect(await statuses()).toEqual([200, 404, 200]);
    expect(await inList("suspensions", seller)).toBeUndefined();
    ok(await seller.post("/api/me/properties", listingFields()));
    expect((await subjectsTo(seller)).filter((subject) => subject.includes("account"))).toEqual([
      "Your account has been reinstated",
      "Your account has been suspended",
    ]);
  });

  test("loses a listing that the index was hiding when the job runs", async () => {
    const seller = await stack.member();
    await stack.faults({ indexLagMs: 600_000 });
    const listing = await seller.createListing();
    ok(await admin.put(suspensionPath(seller), { reason }));
    await stack.faults();
    await updateAccount(seller.id, (account) => ({ ...account, sync_due_at: isoAfter(0) }));
    await stack.runJob("cleanup");
    expect(await statusOf(listing)).toBe(404);
  });

  test.each([
    ["suspended", 403, (seller) => admin.put(suspensionPath(seller), { reason })],
    ["closed", 401, (seller) => seller.delete("/api/me")],
  ])("%s during an import is left with nothing public", async (_, status, stop) => {
    const [seller, word] = [await stack.member(), uniqueWord()];
    const rows = Array.from({ length: 2000 }, (_, n) => `${n + 1} ${word} Road,Karori,Wellington`);
    const publicIds = async () => {
      const ids = [];
      for await (const { id, listing } of scanTable())
        if (listing?.user_id === seller.id && !listing.moderation) ids.push(id);
      return ids;
    };
    // The index shows the suspension none of the import's listings.
    await stack.faults({ indexLagMs: 600_000 });
    const answer = seller.post("/api/me/imports", ["address,suburb,city", ...rows].join("\n"));
    await expect.poll(publicIds).not.toEqual([]);
    ok(await stop(seller));
    expect((await answer).status).toBe(status);
    expect(await publicIds()).toEqual([]);
    await stack.faults();
  });

  test("can still download their data and close their account", async () => {
    const seller = await stack.admin();
    ok(await seller.get("/api/me"));
    expect((await seller.put(suspensionPath(seller), { reason })).status).toBe(409);
    ok(await admin.put(suspensionPath(seller), { reason }));
    expect((await seller.get("/api/admin/reports")).status).toBe(403);
    expect((await seller.get("/api/me/export")).status).toBe(200);
    expect((await seller.delete("/api/me")).status).toBe(202);
    expect((await admin.delete(suspensionPath(seller))).status).toBe(404);
  });
});

test("verandah admin grants from the next sign-in, and revokes at once", async () => {
  const { email } = await stack.member();
  const run = (...args) => stack.command(["admin", ...args]);
  expect(await run("grant", email.toUpperCase())).toMatchObject({ code: 0 });
  const granted = await stack.member({ email });
  expect((await granted.get("/api/admin/reports")).status).toBe(200);

  expect(await run("revoke", email)).toMatchObject({ code: 0 });
  expect((await granted.get("/api/admin/reports")).status).toBe(403);
  expect(await run("grant", "nobody@example.test")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No account has the address nobody@example.test"),
  });
});
