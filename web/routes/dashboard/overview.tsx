import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { RecentEnquiries, RecentProperties } from "#web/features/dashboard/recent-activity.tsx";
import { StatCards } from "#web/features/dashboard/stat-cards.tsx";
import { useEnquiries } from "#web/features/inbox/use-enquiries.ts";
import { NoProperties } from "#web/features/my-properties/no-properties.tsx";
import { UpgradePrompt } from "#web/features/upgrade/upgrade-prompt.tsx";
import { AgencyReminder } from "#web/shared/member/account-notices.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { profileQuery } from "#web/shared/member/member-queries.ts";
import { useOwnListings } from "#web/shared/member/own-listings.ts";
import { Card } from "#web/ui/card.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";

export function OverviewPage(): ReactNode {
  const profile = useQuery(profileQuery).data;
  const listings = useOwnListings();
  const enquiries = useEnquiries();
  const { error, refetch } = listings.query;
  return (
    <DashboardPage
      title="Overview"
      heading={`Welcome back, ${profile?.full_name ?? profile?.email}`}
      description="Here is how your listings are doing."
    >
      <AgencyReminder />
      <UpgradePrompt listings={listings.items} />
      <StatCards listings={listings} />
      <div className="mt-4 flex gap-4 max-xl:flex-col xl:items-start">
        {listings.items.length > 0 ? (
          <RecentProperties listings={listings.items} />
        ) : (
          <Card className="flex-1">
            {error ? (
              <FailureState
                title="We could not load your properties"
                error={error}
                onRetry={refetch}
              />
            ) : (
              <NoProperties />
            )}
          </Card>
        )}
        <RecentEnquiries enquiries={enquiries.items} />
      </div>
    </DashboardPage>
  );
}
