import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { close, listen } from "#local/http.ts";
import { enquiryFields, ok, ownStack, uniqueWord, useEnvironmentOf } from "#test/support/api.ts";
import { seller } from "#test/support/billing.ts";
import { invokeMonitor, publishMailEvents } from "#test/support/monitor.ts";

const stack = await ownStack({ POWERTOOLS_METRICS_DISABLED: "false" });
useEnvironmentOf(stack);
const { sendLatestMail, sendMail } = await import("#lambdas/mail/outbox.ts");
const admin = await stack.admin();

/** The values that the functions have recorded for a metric. */
const recorded = (name) =>
  [...stack.output.matchAll(new RegExp(`"${name}":(\\d+)`, "g"))].map(([, value]) => Number(value));

describe("what became of an e-mail", () => {
  const mailsOf = async ({ id }) => ok(await admin.get(`/api/admin/members/${id}/mails`)).items;
  const message = ({ email }, headers) => ({
    to: email,
    subject: "S",
    text: "T",
    html: "T",
    headers,
  });
  const enquire = async ({ id }) =>
    ok(await stack.visitor().post(`/api/properties/${id}/enquiries`, enquiryFields()));

  async function memberAt(mailbox) {
    const member = await stack.member({ email: `${mailbox}+${uniqueWord()}@example.test` });
    // A member's first request makes their profile.
    ok(await member.get("/api/me"));
    return member;
  }

  async function deliveries(member) {
    await publishMailEvents(stack);
    return (await mailsOf(member)).map(({ delivery }) => delivery).reverse();
  }

  /** An event as SES words it, about the mail with this id and time. */
  function report(id, createdAt, detail) {
    const [outbox_id, outbox_created_at] = [id, createdAt].map((text) => [
      Buffer.from(text).toString("base64url"),
    ]);
    const tags = { "ses:configuration-set": ["verandah-prod"], outbox_id, outbox_created_at };
    return invokeMonitor(stack, { source: "aws.ses", detail: { ...detail, mail: { tags } } });
  }

  test.each([
    ["seller", "delivered", 1],
    ["full", "refused", 0],
    ["bounce", "bounced", 0],
    ["complaint", "complained", 1],
  ])("the console says that an enquiry to %s was %s", async (mailbox, delivery, arrived) => {
    const member = await memberAt(mailbox);
    await enquire(await member.createListing());
    const line = { kind: "enquiry", state: "sent", created_at: expect.any(String) };
    expect(await mailsOf(member)).toEqual([line]);
    await publishMailEvents(stack);
    expect(await mailsOf(member)).toEqual([{ ...line, delivery }]);
    expect(await stack.mail(member.email)).toHaveLength(arrived);
  });

  test("an alert marked as spam stops the alerts, and enquiries still arrive", async () => {
    const member = await memberAt("complaint");
    const alert = message(member, { "List-Unsubscribe": "<https://example.test/stop>" });
    await sendMail(`alert-${uniqueWord()}`, alert);
    await sendMail(`alert-${uniqueWord()}`, alert);
    await enquire(await member.createListing());
    expect(await deliveries(member)).toEqual(["complained", "suppressed", "complained"]);
    expect(await stack.mail(member.email)).toHaveLength(2);
  });

  test("events may repeat, and come in any order", async () => {
    const [member, id, at] = [await memberAt("seller"), "moderation-a:b", new Date().toISOString()];
    await sendLatestMail(id, at, message(member));
    const bounce = (bounceType) => ({ eventType: "Bounce", bounce: { bounceType } });
    const complaint = (details) => ({ eventType: "Complaint", complaint: details });
    for (const [detail, expected] of [
      [bounce("Transient"), "refused"],
      [{ eventType: "Delivery" }, "delivered"],
      [bounce("Transient"), "delivered"],
      [complaint({ complaintSubType: null, complaintFeedbackType: "not-spam" }), "delivered"],
      [complaint({ complaintSubType: "OnAccountSuppressionList" }), "suppressed"],
      [bounce("Permanent"), "bounced"],
      [{ eventType: "Delivery" }, "bounced"],
    ]) {
      await report(id, at, detail);
      expect(await mailsOf(member)).toMatchObject([{ delivery: expected }]);
    }
  });

  test("an event about a replaced or forgotten mail changes nothing", async () => {
    const [member, id] = [await memberAt("seller"), `moderation-${uniqueWord()}`];
    await sendLatestMail(id, new Date(Date.now() - 1000).toISOString(), message(member));
    await stack.faults({ sesDown: true });
    const at = new Date().toISOString();
    await sendLatestMail(id, at, message(member));
    await publishMailEvents(stack);
    expect(await report("enquiry-gone", at, { eventType: "Delivery" })).toBeNull();
    expect(await mailsOf(member)).toEqual([
      { kind: "moderation", state: "pending", created_at: at },
    ]);

    // SES did take the second after all, and only its answer was lost.
    await report(id, at, { eventType: "Delivery" });
    await stack.faults();
    await stack.runJob("mail");
    expect(await mailsOf(member)).toMatchObject([{ state: "sent", delivery: "delivered" }]);
    expect(await stack.mail(member.email)).toHaveLength(1);
  });
});

describe("the probe", () => {
  test("passes on a working site, and adds no view to the listing that it opens", async () => {
    const member = await stack.member();
    const { id } = await member.createListing();
    expect(await invokeMonitor(stack)).toEqual({ failures: [] });
    await expect.poll(() => recorded("ProbeFailures")).toEqual([0]);
    expect(ok(await member.get(`/api/me/properties/${id}`)).views_count).toBe(0);
  });

  test("connects afresh for each request, as a new visitor would", async () => {
    const sockets = [];
    const server = createServer(({ socket }, response) => {
      sockets.push(socket);
      response.end();
    });
    await stack.setParameter("siteUrl", await listen(server));
    onTestFinished(async () => {
      await stack.setParameter("siteUrl", stack.url);
      await close(server);
    });
    await invokeMonitor(stack);
    await invokeMonitor(stack);
    expect([sockets.length, new Set(sockets).size]).toEqual([6, 6]);
  });

  test("names what fails, and counts it for the alarm", async () => {
    await stack.faults({ throttleEvery: 1 });
    onTestFinished(() => stack.faults());
    expect((await invokeMonitor(stack)).failures).toContainEqual({
      path: "/api/health",
      reason: "Error: It answered 503",
    });
    await expect.poll(() => recorded("ProbeFailures").at(-1)).toBeGreaterThan(0);
  });
});

describe("payments", () => {
  test("one checkout that Stripe fails is counted for the alarm", async () => {
    const { member, listing } = await seller(stack);
    const before = recorded("ServerErrors").length;
    await stack.faults({ stripeDown: true });
    onTestFinished(() => stack.faults());
    const body = { property_id: listing.id, tier: "gold" };
    expect((await member.post("/api/me/checkouts", body)).status).toBe(502);
    await expect.poll(() => recorded("ServerErrors")).toHaveLength(before + 1);
  });

  test("a webhook with the wrong secret is counted, and a request with no signature is not", async () => {
    const post = (headers) => stack.visitor().post("/api/webhooks/stripe", "{}", headers);
    expect((await post({})).status).toBe(400);
    expect((await post({ "stripe-signature": "t=1,v1=0a1b" })).status).toBe(400);
    await expect.poll(() => recorded("WebhooksRefused")).toEqual([1]);
  });
});
