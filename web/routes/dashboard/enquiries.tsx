import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { DownloadButton } from "#web/features/inbox/download-button.tsx";
import { Inbox } from "#web/features/inbox/inbox.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { summaryQuery } from "#web/shared/member/member-queries.ts";

export function EnquiriesPage(): ReactNode {
  const isEmpty = useQuery(summaryQuery).data?.enquiries === 0;
  return (
    <DashboardPage
      title="Enquiries"
      description="Newest first. One becomes unread again when its buyer writes."
      actions={!isEmpty && <DownloadButton />}
    >
      <Inbox />
    </DashboardPage>
  );
}
