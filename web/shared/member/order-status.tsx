import type { ReactNode } from "react";
import type { Order } from "#domain/billing/order.ts";
import { Badge, type BadgeTone } from "#web/ui/badge.tsx";

const STATUSES: Record<Order["status"], [label: string, tone: BadgeTone]> = {
  open: ["Not paid", "neutral"],
  expired: ["Expired", "neutral"],
  processing: ["Processing", "warning"],
  paid: ["Paid", "green"],
  refunding: ["Refund on its way", "warning"],
  refunded: ["Refunded", "neutral"],
  refund_failed: ["Refund failed", "accent"],
  disputed: ["Disputed", "warning"],
  charged_back: ["Reversed by your bank", "neutral"],
};

export function OrderStatus({ order }: { order: Order }): ReactNode {
  const [label, tone] = STATUSES[order.status];
  const isPartial = order.status === "paid" && order.refunded_cents > 0;
  return <Badge tone={tone}>{isPartial ? "Partly refunded" : label}</Badge>;
}
