import { z } from "zod";
import { PAID_TIERS, TIERS } from "./tiers.ts";

const time = z.string().meta({ format: "date-time" });

/** An order as its buyer sees it. Amounts are in New Zealand cents, and include any GST. */
export const orderSchema = z.object({
  id: z.string(),
  property_id: z.string().nullable(),
  /** As it was at checkout, so that a receipt outlives its listing. */
  property_title: z.string().nullable(),
  from_tier: z.enum(TIERS),
  tier: z.enum(PAID_TIERS),
  status: z.enum([
    "open",
    "expired",
    "processing",
    "paid",
    "refunding",
    "refunded",
    "refund_failed",
    "disputed",
    "charged_back",
  ]),
  currency: z.literal("NZD"),
  amount_cents: z.number(),
  /** Refunds that have been made or are on their way. */
  refunded_cents: z.number(),
  /** Why some or all of the payment was returned without anyone asking. */
  refund_reason: z.enum(["already_paid", "listing_gone", "wrong_amount"]).nullable(),
  /** Null unless the payment bought something. */
  receipt_number: z.string().nullable(),
  gst_number: z.string().nullable(),
  /** The GST in the amount less refunds. */
  gst_cents: z.number().nullable(),
  created_at: time,
  paid_at: time.nullable(),
});
export type Order = z.infer<typeof orderSchema>;
