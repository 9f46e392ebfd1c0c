import type { Order } from "#domain/billing/order.ts";
import {
  describeUpgrade,
  formatCents,
  REFUND_REASONS,
  receiptLines,
} from "#domain/billing/receipt.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { type Block, compose } from "#lambdas/mail/compose.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { type PaidOrder, RECEIPT, toOrder } from "./store.ts";

const REFUND_FAILED = "refund-failed";

type Letter = { subject: string; opening: Block[] };

/** The e-mails that an order's present state calls for, each under a name of its own. */
function lettersFor(order: Order): [name: string, letter: Letter | false][] {
  const { receipt_number, refunded_cents, refund_reason, status } = order;
  const item = describeUpgrade(order);
  const refund = formatCents(refunded_cents);
  const reason = refund_reason
    ? REFUND_REASONS[refund_reason]
    : "The listing's tier follows what remains paid for it.";
  return [
    [
      RECEIPT,
      receipt_number !== null && {
        subject: `Your ${environment.PRODUCT_NAME} receipt: ${item}`,
        opening: [{ heading: "Thank you for your payment" }],
      },
    ],
    [
      `refund-${refunded_cents}`,
      refunded_cents > 0 && {
        subject: `Your refund of ${refund}: ${item}`,
        opening: [
          { heading: `We are refunding ${refund}` },
          { text: `${reason} The money goes back to your card, which can take some days.` },
        ],
      },
    ],
    [
      "dispute",
      status === "disputed" && {
        subject: `Your payment is disputed: ${item}`,
        opening: [
          { heading: "Your bank has disputed this payment" },
          {
            text: "It will not count towards your listing's tier unless the dispute is withdrawn or decided in our favour.",
          },
        ],
      },
    ],
  ];
}

async function write(order: PaidOrder, name: string, { subject, opening }: Letter): Promise<void> {
  const buyer = order.user_id && (await accounts.get(accountKey(order.user_id)));
  if (!buyer) return;
  await sendMail(`order-${order.id}-${name}`, {
    to: buyer.email,
    subject,
    ...compose([
      ...opening,
      { facts: receiptLines(toOrder(order), environment.PRODUCT_NAME) },
      { button: "View or print", url: `${await siteUrl()}/dashboard/orders/${order.id}` },
    ]),
  });
}

/** Tells the buyer, and where need be the operator, what they have not heard. Answers the names. */
export async function giveNotices(order: PaidOrder): Promise<string[]> {
  const given: string[] = [];
  for (const [name, letter] of lettersFor(toOrder(order))) {
    if (!letter || order.notices.includes(name)) continue;
    await write(order, name, letter);
    given.push(name);
  }
  if (order.charge.has_failed_refund && !order.notices.includes(REFUND_FAILED)) {
    const { payment_intent } = order.charge;
    logger.error("A refund failed", { order_id: order.id, payment_intent });
    recordMetric("RefundsFailed");
    given.push(REFUND_FAILED);
  }
  return given;
}
