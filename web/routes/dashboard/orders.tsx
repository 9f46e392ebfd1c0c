import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { OrderList } from "#web/features/receipts/order-list.tsx";
import { PaymentResult } from "#web/features/receipts/payment-result.tsx";
import { Receipt } from "#web/features/receipts/receipt.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

export function OrdersPage(): ReactNode {
  return (
    <DashboardPage
      title="Receipts"
      description="Your payments and refunds, in New Zealand dollars."
    >
      <OrderList />
    </DashboardPage>
  );
}

export function ReceiptPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <DashboardPage
      title="Receipt"
      actions={
        <LinkButton to="/dashboard/orders" variant="secondary" className="print:hidden">
          <ArrowLeft aria-hidden />
          All receipts
        </LinkButton>
      }
    >
      <Receipt id={id} />
    </DashboardPage>
  );
}

export function ReturnPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <DashboardPage title="Your Payment">
      <Card>
        <PaymentResult id={id} />
      </Card>
    </DashboardPage>
  );
}
