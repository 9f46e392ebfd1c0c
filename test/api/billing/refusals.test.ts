import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { WEBHOOK_SECRET } from "#local/stripe/webhooks.ts";
import { ok, stack } from "#test/support/api.ts";
import { seller } from "#test/support/billing.ts";

const sign = (payload, options) =>
  Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...options });

function post(payload, signature) {
  const headers = signature ? { "stripe-signature": signature } : {};
  return stack.visitor().post("/api/webhooks/stripe", payload, headers);
}

async function expectNothingBought(owner) {
  expect(await owner.current()).toEqual(owner.listing);
  expect(await owner.receipts()).toEqual([]);
}

test("an unsigned, wrongly signed, altered or stale webhook changes nothing", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  const payload = JSON.stringify({ ...(await sale.pay()).events[0], note: "Ōtaki" }, null, 3);
  const signatures = {
    unsigned: undefined,
    garbled: "t=1,v1",
    "another secret": sign(payload, { secret: "whsec_other" }),
    "another body": sign(`${payload} `),
    stale: sign(payload, { timestamp: Math.floor(Date.now() / 1000) - 301 }),
  };
  for (const [kind, signature] of Object.entries(signatures))
    expect((await post(payload, signature)).status, kind).toBe(400);
  await expectNothingBought(owner);

  ok(await post(payload, sign(payload)));
  expect(await owner.tier()).toBe("gold");
});

test("a signed event is not believed over Stripe's own record", async () => {
  const owner = await seller(stack);
  const { session } = await (await owner.checkout("gold")).stripe();
  const paid = { ...session, status: "complete", payment_status: "paid", payment_intent: "pi_1" };
  for (const event of [
    { type: "checkout.session.completed", data: { object: paid } },
    { type: "checkout.session.completed", data: { object: { client_reference_id: "other" } } },
    { type: "refund.created", data: { object: { payment_intent: "pi_unknown" } } },
    { type: "customer.created", data: { object: {} } },
  ]) {
    const payload = JSON.stringify(event);
    ok(await post(payload, sign(payload)));
  }
  await expectNothingBought(owner);
});

test("a session that is complete but unpaid changes nothing until it is paid", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await sale.stripe({ complete: "unpaid", hold: false });
  expect(ok(await sale.comeBack()).order.status).toBe("open");
  await expectNothingBought(owner);
  expect(await owner.orders()).toEqual([]);
  await sale.pay();
  expect(await owner.tier()).toBe("gold");
});

test("an expired checkout is closed, and cannot be paid", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await sale.stripe({ expire: true, hold: false });
  const page = await stack.visitor().post(new URL(sale.url).pathname, "action=pay");
  expect(page.text).toContain("This checkout has expired");
  expect((await sale.order()).status).toBe("expired");
  await expectNothingBought(owner);
});

test.each([{ amount: 100 }, { amount: 2000 }, { currency: "aud" }])(
  "a charge of %j for Platinum buys nothing, and is refunded",
  async (charge) => {
    const owner = await seller(stack);
    const sale = await owner.checkout("platinum");
    await sale.pay({ ...charge, hold: false });
    await expectNothingBought(owner);
    expect(await sale.charged()).toBe(0);
    expect(await sale.order()).toMatchObject({ status: "refunded", refund_reason: "wrong_amount" });
  },
);

describe("a checkout", () => {
  const start = (caller, { id }, tier, extra) =>
    caller.post("/api/me/checkouts", { property_id: id, tier, ...extra });

  test("for another member's listing answers as for a missing one", async () => {
    const owner = await seller(stack);
    const stranger = await stack.member();
    const answer = await start(stranger, owner.listing, "gold");
    expect(answer.status).toBe(404);
    expect(answer.text).toBe((await start(stranger, { id: "missing" }, "gold")).text);
    await expectNothingBought(owner);
  });

  test("takes no price from the caller, and tells Stripe no member id", async () => {
    const { member, listing } = await seller(stack);
    const { url } = ok(await start(member, listing, "platinum", { amount_cents: 50 }));
    const sale = await member.post(`/_local/stripe/sessions/${url.split("/").at(-1)}`);
    expect(sale.body.session).toMatchObject({ amount_total: 1000, currency: "nzd" });
    expect(sale.text).not.toContain(member.id);
  });

  test("is refused once a refund has changed the price that was quoted", async () => {
    const owner = await seller(stack);
    await (await owner.buy("gold")).stripe({ refund: "all" });
    const quoted = (quoted_cents) =>
      start(owner.member, owner.listing, "platinum", { quoted_cents });
    expect((await quoted(500)).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining("now costs $10.00"),
    });
    ok(await quoted(1000));
  });

  test("is refused for a tier already held, a lower one, or a listing not on sale", async () => {
    const owner = await seller(stack);
    const { member, listing } = owner;
    await owner.buy("gold");
    expect((await start(member, listing, "free")).status).toBe(400);
    for (const tier of ["basic", "gold"]) {
      const { body } = await start(member, listing, tier);
      expect(body).toMatchObject({ status: 409, detail: "This listing is already Gold." });
    }
    for (const status of ["draft", "sold"]) {
      const { body } = await start(member, await member.createListing({ status }), "gold");
      expect(body).toMatchObject({ status: 409, detail: expect.stringContaining("for sale") });
    }
  });
});
