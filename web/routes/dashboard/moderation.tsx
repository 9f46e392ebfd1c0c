import { useQuery } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { SecondFactorGate } from "#web/features/auth/second-factor-gate.tsx";
import { ModerationViews } from "#web/features/moderation/moderation-views.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { profileQuery } from "#web/shared/member/member-queries.ts";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";

export function ModerationPage(): ReactNode {
  const isAdmin = useQuery(profileQuery).data?.is_admin;
  return (
    <DashboardPage
      title="Moderation"
      description="Review listings, help members, and keep the site honest."
    >
      {isAdmin ? (
        <SecondFactorGate>
          <ModerationViews />
        </SecondFactorGate>
      ) : (
        <Card>
          <EmptyState
            icon={Lock}
            title="This page is for administrators"
            description="If you have just been made one, sign out and sign in again."
          />
        </Card>
      )}
    </DashboardPage>
  );
}
