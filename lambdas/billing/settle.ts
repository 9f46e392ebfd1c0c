import type Stripe from "stripe";
import { enterPayment } from "#domain/billing/ledger.ts";
import { mayManage } from "#domain/listings/access.ts";
import { isSearchable } from "#domain/listings/views.ts";
import { updateLedger } from "#lambdas/listings/store.ts";
import { type JobStep, queueStep } from "#lambdas/platform/jobs/queue.ts";
import { noticesFor, orderMailer, reportFailedRefund, withNotices } from "./notices.ts";
import { refreshOrder } from "./refresh.ts";
import {
  hasAskedForRefund,
  isDisputed,
  isPaid,
  ORDER_QUEUE,
  orderKey,
  orders,
  owedCents,
  type PaidOrder,
  type StoredOrder,
} from "./store.ts";
import { CURRENCY, connect } from "./stripe.ts";

type Verdict = Pick<StoredOrder, "refund_reason"> & { kept_cents: number };

/**
 * Enters the payment in the listing's ledger, and returns how much of it to keep. This is one
 * conditional write, so two payments at once cannot both pay for the same upgrade.
 */
async function applyToListing(order: PaidOrder): Promise<Verdict> {
  const { id, property_id, user_id, tier, sequence, charge } = order;
  if (charge.amount_cents !== order.price_cents || charge.currency !== CURRENCY)
    return { kept_cents: 0, refund_reason: "wrong_amount" };

  // A disputed payment is first entered in full and then set to zero. The ledger then knows how
  // much to restore if the dispute is won.
  const unrefunded = charge.amount_cents - charge.refunded_cents;
  const payment = { order_id: id, tier, sequence: 0, held_cents: unrefunded };
  const latest = { ...payment, sequence, held_cents: isDisputed(charge) ? 0 : unrefunded };
  const ledger = property_id
    ? await updateLedger(property_id, (entries, listing) => {
        const isEntered = entries.some(({ order_id }) => order_id === id);
        const isWelcome =
          order.kept_cents === null &&
          user_id !== null &&
          mayManage({ id: user_id }, listing) &&
          isSearchable(listing);
        if (!isEntered && !isWelcome) return entries;
        const now = new Date().toISOString();
        return enterPayment(enterPayment(entries, payment, now), latest, now);
      })
    : [];

  const entry = ledger.find(({ order_id }) => order_id === id);
  if (!entry) return { kept_cents: 0, refund_reason: "listing_gone" };
  const { kept_cents } = entry;
  return { kept_cents, refund_reason: kept_cents < unrefunded ? "already_paid" : null };
}

/** An order keeps its first verdict, unless another payment has since paid for the same upgrade. */
function overrules(verdict: Verdict, { kept_cents }: StoredOrder): boolean {
  if (kept_cents === null) return true;
  return verdict.refund_reason === "already_paid" && verdict.kept_cents < kept_cents;
}

/** Stripe cannot refund a disputed charge, and a refund that failed needs a person. */
function needsRefund(order: PaidOrder): boolean {
  return owedCents(order) > 0 && !hasAskedForRefund(order) && !isDisputed(order.charge);
}

async function refundSurplus(stripe: Stripe, order: PaidOrder): Promise<void> {
  const { id, charge, kept_cents, refund_reason } = order;
  await stripe.refunds.create(
    {
      payment_intent: charge.payment_intent,
      amount: owedCents(order),
      reason: refund_reason === "already_paid" ? "duplicate" : undefined,
      metadata: { order_id: id, kept_cents },
    },
    // The key stops two callers from both refunding. Stripe forgets it after a day, but by then the
    // refund's metadata shows that it was already made.
    { idempotencyKey: `refund-${id}-${kept_cents}` },
  );
}

/**
 * Brings an order, its listing, its refund and its e-mails into line with Stripe. The webhook, the
 * buyer's return and the scheduled check all run this, in any order and at the same time. Each
 * step is safe to repeat, and the order stays in the queue until the last is done.
 */
export async function settleOrder(stripe: Stripe, id: string): Promise<StoredOrder | null> {
  const known = await refreshOrder(stripe, id);
  if (!isPaid(known) || !known.due_at) return known;

  const verdict = await applyToListing(known);
  let order = await orders.update(orderKey(id), (current) =>
    current && overrules(verdict, current) ? { ...current, ...verdict } : current,
  );
  if (isPaid(order) && needsRefund(order)) {
    await refundSurplus(stripe, order);
    order = await refreshOrder(stripe, id);
  }
  if (!isPaid(order)) return order;
  // The payment changed during this run, so start again to apply the change to the listing.
  if (order.sequence !== known.sequence) return settleOrder(stripe, id);

  const { sequence, charge } = order;
  const notices = noticesFor(order);
  reportFailedRefund(order);
  const isFinished = !charge.is_refund_pending && charge.dispute !== "open" && !needsRefund(order);
  const settled = await orders.update(orderKey(id), (current) => {
    if (!current) return current;
    const due_at = isFinished && current.sequence === sequence ? null : current.due_at;
    return withNotices(due_at === current.due_at ? current : { ...current, due_at }, notices);
  });
  if (settled?.owed_mail.length) await orderMailer.send(orderKey(id));
  return settled;
}

/**
 * Settles orders that the webhook and the buyer's return missed, or with an open refund or dispute.
 */
export const settleDueOrders: JobStep = queueStep(ORDER_QUEUE, async (key) => {
  const order = await orders.get(key);
  const connection = order?.due_at && (await connect());
  if (connection) await settleOrder(connection.stripe, order.id);
});
