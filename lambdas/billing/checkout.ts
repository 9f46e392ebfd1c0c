import { randomUUID } from "node:crypto";
import type Stripe from "stripe";
import { offersFor } from "#domain/billing/ledger.ts";
import { describeUpgrade, formatCents } from "#domain/billing/receipt.ts";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { ALLOWANCES } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { RouteResponse } from "#domain/routes/index.ts";
import { HOUR_MS, SECOND_MS } from "#domain/time/duration.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findLedger, requireManageable } from "#lambdas/listings/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { isSwitchedOn, siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { orders, type StoredOrder } from "./store.ts";
import { CURRENCY, connect, UNAVAILABLE, withStripe } from "./stripe.ts";

/** A checkout expires soon, because another payment or a refund can change the right price. */
const CHECKOUT_LIFE_MS = HOUR_MS;

type Quote = Omit<RouteResponse<"GET /api/me/properties/{id}/upgrades">, "unavailable">;
type NewOrder = Omit<StoredOrder, "session_id"> & { property_title: string };

async function quote(listingId: string, member: { id: string }): Promise<Quote> {
  const { listing, ledger } = await findLedger(listingId);
  return { listing: requireManageable(member, listing), offers: offersFor(ledger) };
}

/**
 * Says why an upgrade cannot be bought now. A listing that buyers cannot see must not be promoted.
 */
async function obstacle({ status, moderation }: Listing): Promise<Problem | null> {
  if (!(await isSwitchedOn("checkoutSwitch")) || !(await connect()))
    return new Problem(503, UNAVAILABLE);
  if (moderation?.held)
    return new Problem(409, "A listing cannot be upgraded while it awaits review.");
  if (moderation) return new Problem(409, "A listing that has been taken down cannot be upgraded.");
  if (status !== "for_sale")
    return new Problem(
      409,
      "Only a listing that is for sale can be upgraded. Put it on sale first.",
    );
  return null;
}

function sessionFor(
  order: NewOrder,
  email: string,
  site: string,
): Stripe.Checkout.SessionCreateParams {
  const product_data = { name: describeUpgrade(order), description: order.property_title };
  return {
    mode: "payment",
    client_reference_id: order.id,
    customer_email: email,
    line_items: [
      {
        quantity: 1,
        price_data: { currency: CURRENCY, unit_amount: order.price_cents, product_data },
      },
    ],
    payment_intent_data: { description: product_data.name, metadata: { order_id: order.id } },
    // Cards and their wallets pay at once, and the receipt is in the currency that was charged.
    allowed_payment_method_types: ["card"],
    adaptive_pricing: { enabled: false },
    expires_at: Math.floor((Date.now() + CHECKOUT_LIFE_MS) / SECOND_MS),
    success_url: `${site}/dashboard/orders/${order.id}/return`,
    cancel_url: `${site}/dashboard/property/${order.property_id}/upgrade?tier=${order.tier}&cancelled=true`,
  };
}

export const getUpgrades: Handler<"GET /api/me/properties/{id}/upgrades"> = async ({
  member,
  params,
}) => {
  const { listing, offers } = await quote(params.id, member);
  return { listing, offers, unavailable: (await obstacle(listing))?.message ?? null };
};

export const startCheckout: Handler<"POST /api/me/checkouts"> = async ({ member, body }) => {
  const { listing, offers } = await quote(body.property_id, member);
  const refusal = await obstacle(listing);
  if (refusal) throw refusal;
  const offer = offers.find(({ tier }) => tier === body.tier);
  if (!offer) throw new Problem(409, `This listing is already ${TIER_RULES[listing.tier].label}.`);
  if ((body.quoted_cents ?? offer.amount_cents) !== offer.amount_cents) {
    const price = formatCents(offer.amount_cents);
    throw new Problem(409, `This upgrade now costs ${price}, after another payment or a refund.`);
  }
  await spendAllowance(ALLOWANCES.checkouts, member.id);

  const now = new Date().toISOString();
  const order: NewOrder = {
    id: randomUUID(),
    user_id: member.id,
    property_id: listing.id,
    property_title: listing.title,
    from_tier: listing.tier,
    tier: offer.tier,
    price_cents: offer.amount_cents,
    is_expired: false,
    charge: null,
    sequence: 0,
    kept_cents: null,
    refund_reason: null,
    gst_number: null,
    notices: [],
    owed_mail: [],
    created_at: now,
    paid_at: null,
    due_at: now,
  };
  const params = sessionFor(order, member.email, await siteUrl());
  const { id, url } = await withStripe(({ stripe }) => stripe.checkout.sessions.create(params));
  if (!url) throw new Error(`Stripe gave session ${id} no URL`);
  // The order is stored before the URL is returned, so every payment has an order.
  await orders.create({ ...order, session_id: id });
  return { url, order_id: order.id };
};
