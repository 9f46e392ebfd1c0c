import { isDeepStrictEqual } from "node:util";
import type Stripe from "stripe";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { type Charge, orderKey, orders, type StoredOrder } from "./store.ts";
import { CURRENCY, idOf } from "./stripe.ts";

/** A session whose delayed payment failed stays complete and unpaid for ever. */
const GIVE_UP_MS = 21 * DAY_MS;

/** Inquiries (`warning_…`) and prevented disputes are absent, because they withdraw no money. */
const DISPUTES: Record<string, Charge["dispute"]> = {
  needs_response: "open",
  under_review: "open",
  appeal_needs_response: "open",
  appeal_under_review: "open",
  lost: "lost",
  won: "won",
};

function hasFailed({ status }: Stripe.Refund): boolean {
  return status === "failed" || status === "canceled";
}

async function readCharge(
  stripe: Stripe,
  session: Stripe.Checkout.Session,
): Promise<Charge | null> {
  const payment_intent = idOf(session.payment_intent);
  if (session.payment_status !== "paid" || !payment_intent) return null;
  const [refunds, disputes] = await Promise.all([
    stripe.refunds.list({ payment_intent, limit: 100 }),
    stripe.disputes.list({ payment_intent, limit: 100 }),
  ]);
  const accepted = refunds.data.filter((refund) => !hasFailed(refund));
  const outcomes = disputes.data.map(({ status }) => DISPUTES[status]);
  const kept = refunds.data.flatMap(({ metadata }) => metadata?.kept_cents ?? []).map(Number);
  return {
    payment_intent,
    amount_cents: session.amount_total ?? 0,
    currency: session.currency ?? CURRENCY,
    refunded_cents: accepted.reduce((sum, { amount }) => sum + amount, 0),
    is_refund_pending: accepted.some(({ status }) => status !== "succeeded"),
    has_failed_refund: refunds.data.some(hasFailed),
    refunded_to_cents: kept.length > 0 ? Math.min(...kept) : null,
    dispute: (["lost", "open", "won"] as const).find((each) => outcomes.includes(each)) ?? null,
  };
}

/**
 * Returns null if Stripe has no such session, as after a change to another account's or mode's
 * keys.
 */
async function findSession(stripe: Stripe, id: string): Promise<Stripe.Checkout.Session | null> {
  try {
    return await stripe.checkout.sessions.retrieve(id);
  } catch (error) {
    if (error instanceof stripe.errors.StripeError && error.code === "resource_missing")
      return null;
    throw error;
  }
}

async function withStripeState(stripe: Stripe, order: StoredOrder): Promise<StoredOrder> {
  const session = await findSession(stripe, order.session_id);
  const charge = (session && (await readCharge(stripe, session))) ?? order.charge;
  const now = new Date().toISOString();
  if (!charge) {
    const isOver =
      !session || session.status === "expired" || now > isoAfter(GIVE_UP_MS, order.created_at);
    return isOver && !order.is_expired ? { ...order, is_expired: true, due_at: null } : order;
  }
  if (isDeepStrictEqual(charge, order.charge)) return order;
  return {
    ...order,
    ...(!order.charge && { paid_at: now, gst_number: environment.GST_NUMBER ?? null }),
    charge,
    is_expired: false,
    sequence: order.sequence + 1,
    due_at: now,
  };
}

/**
 * Copies the present state of an order's payment from Stripe. Stripe is asked between the read
 * and the conditional write, so that a slow answer cannot overwrite a newer one.
 */
export function refreshOrder(stripe: Stripe, id: string): Promise<StoredOrder | null> {
  return orders.update(orderKey(id), (order) => order && withStripeState(stripe, order));
}
