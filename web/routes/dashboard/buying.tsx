import type { ReactNode } from "react";
import { YourConversations, YourViewings } from "#web/features/buying/conversation-panels.tsx";
import { SavedHomesPanel } from "#web/features/saved-homes/saved-homes-panel.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";

export function BuyingPanels(): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
      <div className="grid grid-cols-1 gap-4">
        <YourViewings />
        <YourConversations />
      </div>
      <SavedHomesPanel />
    </div>
  );
}

export function BuyingPage(): ReactNode {
  return (
    <DashboardPage
      title="Buying"
      description="Your viewings, conversations with sellers and saved homes."
    >
      <BuyingPanels />
    </DashboardPage>
  );
}
