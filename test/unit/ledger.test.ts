import fc from "fast-check";
import { expect, test } from "vitest";
import { enterPayment, offersFor, openingLedger, promotionOf } from "#domain/billing/ledger.ts";
import { gstShare } from "#domain/billing/receipt.ts";
import { PAID_TIERS, TIER_RULES } from "#domain/billing/tiers.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";

const day = (n) => isoAfter(n * DAY_MS, "2030-01-01T00:00:00Z");
const priceOf = (tier) => TIER_RULES[tier].priceCents;
const payment = (order_id, tier, held_cents = priceOf(tier), sequence = 1) => ({
  order_id,
  tier,
  held_cents,
  sequence,
});

test("any payments priced from Free, in any order and repeated, cost the highest one's price", () => {
  const tiers = fc.array(fc.constantFrom(...PAID_TIERS), { minLength: 1 });
  fc.assert(
    fc.property(tiers, (bought) => {
      const payments = bought.map((tier, n) => payment(String(n), tier));
      const ledger = payments.reduce((sofar, each) => enterPayment(sofar, each, day(0)), []);
      const price = Math.max(...bought.map(priceOf));
      expect(ledger.reduce((sum, { kept_cents }) => sum + kept_cents, 0)).toBe(price);
      expect(priceOf(promotionOf(ledger).tier)).toBe(price);
      for (const each of payments) expect(enterPayment(ledger, each, day(9))).toBe(ledger);
    }),
    { seed: 6 },
  );
});

test("days on the home page run from the payment that reached the tier", () => {
  const gold = enterPayment([], payment("a", "gold"), day(0));
  const platinum = enterPayment(gold, payment("b", "platinum", 500), day(10));
  const disputed = enterPayment(platinum, payment("b", "platinum", 0, 2), day(12));
  const won = enterPayment(disputed, payment("b", "platinum", 500, 3), day(30));
  expect([gold, platinum, disputed, won].map(promotionOf)).toEqual([
    { tier: "gold", featured_until: day(14) },
    { tier: "platinum", featured_until: day(38) },
    { tier: "gold", featured_until: day(14) },
    { tier: "platinum", featured_until: day(38) },
  ]);
});

test.each([
  ["gold", "gold", 0],
  ["gold", "platinum", 0],
  ["platinum", "gold", 500],
  ["gold", "basic", 400],
])("%s disputed, %s bought and the dispute won leaves the first %i cents", (first, next, kept) => {
  const won = [payment("a", first), payment("a", first, 0, 2), payment("b", next)]
    .concat(payment("a", first, priceOf(first), 3))
    .reduce((ledger, each) => enterPayment(ledger, each, day(0)), []);
  expect(won.map(({ kept_cents }) => kept_cents)).toEqual([kept, priceOf(next)]);
  expect(priceOf(promotionOf(won).tier)).toBe(kept + priceOf(next));
});

test("a won dispute restores the payment that a later difference rests on", () => {
  const won = [payment("a", "gold"), payment("b", "platinum", 500), payment("a", "gold", 0, 2)]
    .concat(payment("a", "gold", 500, 3))
    .reduce((ledger, each) => enterPayment(ledger, each, day(0)), []);
  expect(promotionOf(won).tier).toBe("platinum");
});

test("an older state does not undo a refund", () => {
  const paid = payment("a", "gold");
  const refunded = enterPayment(enterPayment([], paid, day(0)), payment("a", "gold", 0, 2), day(1));
  expect(promotionOf(enterPayment(refunded, paid, day(2))).tier).toBe("free");
});

test("a tier held without paying counts towards the next, and is what a refund returns to", () => {
  const demo = { tier: "gold", featured_until: day(3) };
  expect(offersFor(openingLedger(demo))).toEqual([{ tier: "platinum", amount_cents: 500 }]);
  expect(promotionOf(openingLedger(demo))).toEqual(demo);
});

test("GST is 3/23 of the price, to the nearest cent", () => {
  expect([100, 400, 500, 900, 1000].map(gstShare)).toEqual([13, 52, 65, 117, 130]);
});
