import type { ReactNode } from "react";
import type { Order } from "#domain/billing/order.ts";
import { formatCents, REFUND_REASONS } from "#domain/billing/receipt.ts";
import { SupportContact } from "#web/shared/site/support-contact.tsx";

/** Why money went back without the buyer asking. */
export function RefundNote({ order }: { order: Order }): ReactNode {
  const { refund_reason, refunded_cents, status } = order;
  if (!refund_reason) return null;
  return (
    <p className="rounded-base bg-gold-50 p-4 text-left text-gold-800 text-sm">
      {REFUND_REASONS[refund_reason]}{" "}
      {status === "refund_failed" ? (
        <>
          The refund did not reach your card. Please contact <SupportContact />.
        </>
      ) : (
        refunded_cents > 0 &&
        `${formatCents(refunded_cents)} goes back to your card, which can take some days.`
      )}
    </p>
  );
}
