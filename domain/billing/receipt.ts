import { formatNzDate } from "#domain/time/nz-time.ts";
import type { Order } from "./order.ts";
import { TIER_RULES } from "./tiers.ts";

export const REFUND_REASONS: Record<NonNullable<Order["refund_reason"]>, string> = {
  already_paid: "Another payment had already covered some or all of this upgrade.",
  listing_gone: "The listing was no longer for sale when the payment arrived.",
  wrong_amount: "The amount paid was not the price of the upgrade.",
};

/** GST is 15%, which is 3/23 of a price that includes it. */
export function gstShare(cents: number): number {
  return Math.round((cents * 3) / 23);
}

/** "$5.00" */
export function formatCents(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

export function describeUpgrade({ from_tier, tier }: Pick<Order, "from_tier" | "tier">): string {
  const { label } = TIER_RULES[tier];
  return from_tier === "free"
    ? `${label} listing`
    : `${TIER_RULES[from_tier].label} to ${label} upgrade`;
}

/** The lines of a receipt, the same by e-mail and on the dashboard. */
export function receiptLines(order: Order, supplier: string): [label: string, value: string][] {
  const { amount_cents, refunded_cents, gst_cents, paid_at } = order;
  const nzd = (cents: number): string => `${formatCents(cents)} NZD`;
  const lines: [string, string | null][] = [
    ["Receipt number", order.receipt_number],
    ["Date paid", paid_at && formatNzDate(paid_at)],
    ["Supplier", supplier],
    ["GST number", order.gst_number],
    ["Item", describeUpgrade(order)],
    ["Listing", order.property_title],
    ["Charged", refunded_cents ? nzd(amount_cents) : null],
    ["Refunded", refunded_cents ? nzd(refunded_cents) : null],
    ["Total paid", nzd(amount_cents - refunded_cents)],
    ["GST included", gst_cents === null ? null : nzd(gst_cents)],
  ];
  return lines.filter((line): line is [string, string] => line[1] !== null);
}
