import { expect, test } from "vitest";
import { enquiryFields, ok, ownStack } from "#test/support/api.ts";
import { seller as payingSeller } from "#test/support/billing.ts";
import { ASKS_FOR_MONEY, moderator, newHome } from "#test/support/trust.ts";

const stack = await ownStack();
const admin = await moderator(stack);
const items = async (path) => ok(await admin.get(`/api/admin/${path}`)).items;

test("the figures count sign-ups, listings, enquiries and revenue", async () => {
  const { listing, checkout } = await payingSeller(stack);
  await (await checkout("gold")).pay({ hold: false });
  ok(await stack.visitor().post(`/api/properties/${listing.id}/enquiries`, enquiryFields()));
  await (await stack.member()).createListing({ status: "draft" });

  const { days } = ok(await admin.get("/api/admin/figures?days=7"));
  const total = (name) => days.reduce((sum, day) => sum + day[name], 0);
  const [order] = await items(`members/${listing.user_id}/orders`);
  expect(days).toHaveLength(7);
  expect(["sign_ups", "listings", "enquiries"].map(total)).toEqual([3, 1, 1]);
  expect([order.status, total("revenue_cents")]).toEqual(["paid", order.amount_cents]);
  expect(await items("newest")).toMatchObject([{ id: listing.id }]);
});

test("a member is found by any part of their name or address, with what was mailed to them", async () => {
  const seller = await stack.member({ email: "m.t@example.test", full_name: "Mere Tūhoe-Example" });
  const listing = await seller.createListing();
  for (const q of ["M.T@example.test", "tuhoe", "example mere"])
    expect(await items(`members?q=${q}`), q).toMatchObject([{ id: seller.id }]);
  expect(await items("members?q=nobody")).toEqual([]);
  const first = ok(await admin.get("/api/admin/members?limit=1"));
  const rest = await items(`members?cursor=${first.next_cursor}`);
  expect([...first.items, ...rest]).toEqual(await items("members"));

  await stack.faults({ sesDown: true });
  ok(await stack.visitor().post(`/api/properties/${listing.id}/enquiries`, enquiryFields()));
  await stack.faults();
  const mail = { kind: "enquiry", created_at: expect.any(String) };
  expect(await items(`members/${seller.id}/mails`)).toEqual([{ ...mail, state: "pending" }]);
  await stack.runJob("mail");
  expect(await items(`members/${seller.id}/mails`)).toEqual([{ ...mail, state: "sent" }]);
  expect(await items(`members/${seller.id}/properties`)).toMatchObject([{ id: listing.id }]);
});

test("the log says who decided what, once, and outlives the administrator's account", async () => {
  const [other, seller] = [await moderator(stack), await stack.member()];
  const listing = await seller.createListing(newHome());
  await other.takeDown(listing);
  await other.takeDown(listing);
  await admin.restore(listing);
  const about = { property_id: listing.id, member_id: seller.id, subject: listing.title };
  expect(await items("decisions")).toMatchObject([
    { ...about, action: "restore", admin_email: admin.email },
    { ...about, action: "take_down", admin_email: other.email, reason: "Scam" },
  ]);

  ok(await other.delete("/api/me"));
  await expect
    .poll(async () => (await items("decisions")).map(({ admin_email }) => admin_email))
    .toEqual([admin.email, null]);
});

test("administrators get one e-mail a day, and only while something waits", {
  retry: 1,
}, async () => {
  const reader = await moderator(stack);
  for (const { id } of await reader.queue()) await reader.clear({ id });
  await stack.runJob("alerts");
  expect(await reader.subjectsTo(reader)).toEqual([]);

  await (await stack.member()).createListing({ description: ASKS_FOR_MONEY });
  await stack.runJob("alerts");
  await stack.runJob("alerts");
  expect(await stack.mail(reader.email)).toMatchObject([
    { text: expect.stringContaining("Listings to review: 1") },
  ]);
});
