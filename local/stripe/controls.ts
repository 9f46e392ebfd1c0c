import { z } from "zod";
import { type Endpoints, json, Refusal, readJson } from "#local/http.ts";
import type { Account } from "./account.ts";
import { type Sale, StripeRefusal } from "./objects.ts";
import type { Webhooks } from "./webhooks.ts";

const cents = z.int().positive();

/** What a buyer, an operator or a bank can do to a sale. Its fields take effect in this order. */
const controlSchema = z
  .strictObject({
    hold: z.boolean(),
    refundStatus: z.enum(["succeeded", "pending", "failed"]),
    /** Changes what the session charges. */
    amount: cents,
    currency: z.string().length(3),
    complete: z.enum(["paid", "unpaid"]),
    expire: z.literal(true),
    refund: z.union([cents, z.literal("all")]),
    finishRefund: z.enum(["succeeded", "failed", "canceled"]),
    dispute: z.enum(["warning_needs_response", "needs_response", "under_review", "won", "lost"]),
    /** Sends the events with these ids, one after another, whether or not they have been sent. */
    send: z.array(z.string()),
  })
  .partial();

function apply(account: Account, sale: Sale, control: z.infer<typeof controlSchema>): void {
  const { hold, refundStatus, amount, complete, expire, refund, finishRefund, dispute } = control;
  sale.hold = hold ?? sale.hold;
  sale.refundStatus = refundStatus ?? sale.refundStatus;
  if (amount) sale.session.amount_total = amount;
  if (control.currency) sale.session.currency = control.currency;
  if (complete) account.complete(sale, complete);
  if (expire) account.expire(sale);
  if (refund) account.refund(sale, refund === "all" ? {} : { amount: refund });
  if (finishRefund) account.finishRefund(sale, finishRefund);
  if (dispute) account.dispute(sale, dispute);
  account.save();
}

export function controlEndpoints(account: Account, webhooks: Webhooks): Endpoints {
  return {
    "GET /_local/stripe/sessions": () => json({ items: account.sales.toReversed() }),
    "POST /_local/stripe/sessions/*": async ({ request, url }) => {
      const control = await readJson(request, controlSchema);
      try {
        const sale = account.require(url.pathname.split("/").at(-1));
        apply(account, sale, control);
        await webhooks.flush(sale);
        const statuses = [];
        for (const id of control.send ?? []) {
          const event = sale.events.find((each) => each.id === id);
          if (!event) throw new Refusal(404, `This session has no event ${id}.`);
          statuses.push(await webhooks.send(sale, event));
        }
        return json({ ...sale, statuses });
      } catch (error) {
        throw error instanceof StripeRefusal ? new Refusal(error.status, error.message) : error;
      }
    },
  };
}
