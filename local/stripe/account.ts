import { join } from "node:path";
import type Stripe from "stripe";
import { JsonFile } from "#local/json-file.ts";
import { type Event, newId, type Refund, type Sale, StripeRefusal, unixTime } from "./objects.ts";

type NewRefund = Partial<Pick<Refund, "amount" | "metadata" | "reason">>;

const CLOSED_DISPUTES = ["won", "lost", "warning_closed", "prevented"];

/** The simulated Stripe account: its sales, and what can happen to one. */
export class Account {
  readonly #file: JsonFile<Sale[]>;

  constructor(dataDir: string) {
    this.#file = new JsonFile<Sale[]>(join(dataDir, "stripe.json"), []);
  }

  get sales(): Sale[] {
    return this.#file.value;
  }

  save(): void {
    this.#file.save();
  }

  open(sale: Pick<Sale, "session" | "product">): void {
    const history = { refunds: [], disputes: [], events: [], undelivered: [] };
    this.sales.push({ ...sale, ...history, hold: false, refundStatus: "succeeded" });
    this.save();
  }

  /** By the id of its session or its payment intent. */
  find(id = ""): Sale | undefined {
    const sale = this.sales.find(({ session }) =>
      [session.id, session.payment_intent].includes(id),
    );
    if (sale?.session.status === "open" && sale.session.expires_at < unixTime()) this.expire(sale);
    return sale;
  }

  require(id = ""): Sale {
    const sale = this.find(id);
    if (!sale)
      throw new StripeRefusal(404, `No such object: '${id}'`, { code: "resource_missing" });
    return sale;
  }

  /** A delayed payment method completes the session unpaid, and pays it later. */
  complete(sale: Sale, payment_status: "paid" | "unpaid"): void {
    const { session } = sale;
    if (session.status === "expired" || session.payment_status === "paid")
      throw new StripeRefusal(400, "This session can no longer be paid.");
    const type = session.status === "open" ? "completed" : "async_payment_succeeded";
    const payment_intent = session.payment_intent ?? newId("pi");
    sale.session = { ...session, status: "complete", url: null, payment_status, payment_intent };
    this.#announce(sale, `checkout.session.${type}`, sale.session);
  }

  expire(sale: Sale): void {
    if (sale.session.status !== "open")
      throw new StripeRefusal(400, "Only an open session can expire.");
    sale.session = { ...sale.session, status: "expired", url: null };
    this.#announce(sale, "checkout.session.expired", sale.session);
  }

  refund(sale: Sale, { amount, metadata = {}, reason = null }: NewRefund): Refund {
    const payment = this.#paymentOf(sale);
    if (sale.disputes.some(({ status }) => status !== "won" && !status.startsWith("warning")))
      throw new StripeRefusal(400, "This charge is disputed.", { code: "charge_disputed" });
    const left = sale.refunds
      .filter(({ status }) => status !== "failed" && status !== "canceled")
      .reduce((rest, refund) => rest - refund.amount, payment.amount);
    if (left === 0)
      throw new StripeRefusal(400, "Already refunded.", { code: "charge_already_refunded" });
    if (amount && amount > left) throw new StripeRefusal(400, `Only ${left} is left to refund.`);
    const refund: Refund = {
      ...payment,
      id: newId("re"),
      object: "refund",
      amount: amount ?? left,
      status: sale.refundStatus,
      metadata,
      reason,
    };
    sale.refunds.unshift(refund);
    this.#announce(sale, "refund.created", refund);
    return refund;
  }

  /** Ends the latest refund. */
  finishRefund(sale: Sale, status: string): void {
    const [refund] = sale.refunds;
    if (!refund) throw new StripeRefusal(400, "This payment has no refund.");
    refund.status = status;
    this.#announce(sale, status === "failed" ? "refund.failed" : "refund.updated", refund);
  }

  /** Opens the payment's dispute, or moves it on. */
  dispute(sale: Sale, status: Stripe.Dispute.Status): void {
    const [before] = sale.disputes;
    const opened = { ...this.#paymentOf(sale), id: newId("du"), reason: "general" };
    const dispute = { ...opened, ...before, object: "dispute" as const, status };
    sale.disputes = [dispute];
    const change = CLOSED_DISPUTES.includes(status) ? "closed" : "updated";
    this.#announce(sale, `charge.dispute.${before ? change : "created"}`, dispute);
  }

  #paymentOf({
    session,
  }: Sale): Pick<Refund, "amount" | "currency" | "payment_intent" | "created"> {
    const { amount_total: amount, currency, payment_intent, payment_status } = session;
    if (payment_status !== "paid" || !amount || !currency)
      throw new StripeRefusal(400, "This session has not been paid.");
    return { amount, currency, payment_intent, created: unixTime() };
  }

  #announce(sale: Sale, type: Event["type"], object: Event["data"]["object"]): void {
    const id = newId("evt");
    const data = { object: structuredClone(object) };
    sale.events.push({ id, object: "event", type, created: unixTime(), livemode: false, data });
    sale.undelivered.push(id);
    this.save();
  }
}
