import { randomBytes } from "node:crypto";
import type Stripe from "stripe";
import { SECOND_MS } from "#domain/time/duration.ts";

// The parts of Stripe's objects that are simulated, in the library's own types.

export type Session = Pick<
  Stripe.Checkout.Session,
  | "id"
  | "object"
  | "amount_total"
  | "cancel_url"
  | "client_reference_id"
  | "created"
  | "currency"
  | "customer_email"
  | "expires_at"
  | "livemode"
  | "mode"
  | "payment_intent"
  | "payment_status"
  | "status"
  | "success_url"
  | "url"
>;

type OfPayment = "id" | "object" | "amount" | "created" | "currency" | "payment_intent" | "status";

export type Refund = Pick<Stripe.Refund, OfPayment | "metadata" | "reason">;
export type Dispute = Pick<Stripe.Dispute, OfPayment | "reason">;

export type Event = Pick<Stripe.Event, "id" | "object" | "created" | "livemode" | "type"> & {
  data: { object: Session | Refund | Dispute };
};

/** One checkout, and all that came of it. */
export type Sale = {
  session: Session;
  product: { name: string; description?: string };
  refunds: Refund[];
  disputes: Dispute[];
  events: Event[];
  /** The ids of the events that the webhook has yet to accept. */
  undelivered: string[];
  /** While set, events are sent only on request. */
  hold: boolean;
  /** The status in which a new refund starts. */
  refundStatus: string;
};

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString("hex")}`;
}

export function unixTime(): number {
  return Math.floor(Date.now() / SECOND_MS);
}

/** A refusal in the form that the library turns into one of its errors. */
export class StripeRefusal extends Error {
  readonly status: number;
  readonly details: Pick<Stripe.StripeRawError, "type" | "code">;

  constructor(status: number, message: string, details: StripeRefusal["details"] = {}) {
    super(message);
    this.status = status;
    this.details = { type: "invalid_request_error", ...details };
  }
}
