import { expect, test } from "vitest";
import { stack } from "#test/support/api.ts";
import { seller } from "#test/support/billing.ts";

/** The second of two payments for Gold. Its refund starts in this status. */
async function duplicate(refundStatus) {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await owner.buy("gold");
  await sale.pay({ refundStatus });
  await sale.comeBack();
  return { owner, sale };
}

test("each refund takes the listing to the tier that the rest covers", async () => {
  const owner = await seller(stack);
  const gold = await owner.buy("gold");
  const asGold = await owner.current();
  const platinum = await owner.buy("platinum");

  await platinum.stripe({ refund: "all" });
  expect(await owner.current()).toEqual(asGold);
  await gold.stripe({ refund: 20 });
  expect(await owner.current()).toMatchObject({ tier: "basic", featured_until: null });
  expect(await owner.offers()).toEqual([
    { tier: "gold", amount_cents: 50 },
    { tier: "platinum", amount_cents: 520 },
  ]);
  await gold.stripe({ refund: "all" });
  expect(await owner.tier()).toBe("free");
  expect(await owner.receipts()).toHaveLength(2);
  expect(await owner.mail(/refund/)).toHaveLength(3);
});

test("a difference paid after the tier below was refunded buys what it covers", async () => {
  const owner = await seller(stack);
  const gold = await owner.buy("gold");
  const platinum = await owner.checkout("platinum");
  await gold.stripe({ refund: "all" });
  await platinum.pay({ hold: false });
  expect(await owner.tier()).toBe("gold");
});

test("a pending refund is followed to its end with no webhook", async () => {
  const { sale } = await duplicate("pending");
  expect((await sale.order()).status).toBe("refunding");
  await sale.stripe({ finishRefund: "succeeded" });
  await stack.runJob("cleanup");
  expect((await sale.order()).status).toBe("refunded");
  expect((await sale.stripe()).refunds).toHaveLength(1);
});

test("a refund that fails is shown as failed, until the operator makes another", async () => {
  const { owner, sale } = await duplicate("pending");
  await sale.stripe({ finishRefund: "failed", hold: false });
  await stack.runJob("cleanup");
  expect(await sale.order()).toMatchObject({ status: "refund_failed", refunded_cents: 0 });
  expect((await sale.stripe()).refunds).toHaveLength(1);
  expect(await owner.tier()).toBe("gold");

  await sale.stripe({ refundStatus: "succeeded", refund: "all" });
  expect((await sale.order()).status).toBe("refunded");
});

test.each([
  ["won", "paid"],
  ["lost", "charged_back"],
])("a dispute suspends the tier, and ends %s", async (dispute, status) => {
  const owner = await seller(stack);
  const sale = await owner.buy("platinum");
  const upgraded = await owner.current();

  await sale.stripe({ dispute: "warning_needs_response" });
  expect(await owner.tier()).toBe("platinum");
  await sale.stripe({ dispute: "needs_response" });
  expect(await owner.current()).toEqual(owner.listing);
  expect((await sale.order()).status).toBe("disputed");

  await sale.stripe({ hold: true, dispute });
  await stack.runJob("cleanup");
  expect(await owner.current()).toEqual(dispute === "won" ? upgraded : owner.listing);
  expect((await sale.order()).status).toBe(status);
  expect(await owner.mail(/disputed/)).toHaveLength(1);
});

test("a payment disputed before it is first seen counts once the dispute is won", async () => {
  const owner = await seller(stack);
  const sale = await owner.checkout("gold");
  await sale.pay({ dispute: "needs_response", hold: false });
  expect(await owner.tier()).toBe("free");
  await sale.stripe({ dispute: "won" });
  expect(await owner.tier()).toBe("gold");
  expect(await sale.charged()).toBe(500);
});

test("an upgrade bought again during a dispute is paid for once when the dispute is won", async () => {
  const owner = await seller(stack);
  const first = await owner.checkout("gold");
  await owner.buy("basic");
  await first.pay({ hold: false });
  const { receipt_number } = await first.order();
  expect(await first.charged()).toBe(400);

  await first.stripe({ dispute: "needs_response" });
  const second = await owner.buy("gold");
  const asGold = await owner.current();
  await first.stripe({ dispute: "won" });
  await first.comeBack();
  expect([await first.charged(), await second.charged()]).toEqual([0, 400]);
  expect(await owner.current()).toEqual(asGold);
  expect(await first.order()).toMatchObject({ status: "refunded", receipt_number });
});
