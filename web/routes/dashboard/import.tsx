import type { ReactNode } from "react";
import { Importer } from "#web/features/imports/importer.tsx";
import { AgencyReminder } from "#web/shared/member/account-notices.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";

export function ImportPage(): ReactNode {
  return (
    <DashboardPage title="Import & Export" description="Bring all your listings in one step">
      <AgencyReminder />
      <Importer />
    </DashboardPage>
  );
}
