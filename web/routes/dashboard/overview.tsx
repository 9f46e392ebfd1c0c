import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useBuyerConversations } from "#web/features/buying/use-buyer-conversations.ts";
import { RecentEnquiries, RecentProperties } from "#web/features/dashboard/recent-activity.tsx";
import { StatCards } from "#web/features/dashboard/stat-cards.tsx";
import { useEnquiries } from "#web/features/inbox/use-enquiries.ts";
import { NoProperties } from "#web/features/my-properties/no-properties.tsx";
import { UpgradePrompt } from "#web/features/upgrade/upgrade-prompt.tsx";
import { AgencyReminder } from "#web/shared/member/account-notices.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { profileQuery } from "#web/shared/member/member-queries.ts";
import { useOwnListings } from "#web/shared/member/own-listings.ts";
import { useSavedHomes } from "#web/shared/saved-homes/saved-homes.ts";
import { Card } from "#web/ui/card.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { BuyingPanels } from "./buying.tsx";

function Selling(): ReactNode {
  const listings = useOwnListings();
  const enquiries = useEnquiries();
  const { error, refetch } = listings.query;
  return (
    <>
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
    </>
  );
}

/** A member with no listings is taken for a buyer once they have saved a home or enquired. */
function WithoutListings(): ReactNode {
  const { savedHomes, isKnown, error } = useSavedHomes();
  const conversations = useBuyerConversations();
  const hasEnquiries = useEnquiries().items.length > 0;
  if (!(isKnown || error) || !conversations.query.isFetched) return <Loading />;
  const isBuyer = savedHomes.length + conversations.items.length > 0;
  if (!isBuyer || hasEnquiries) {
    return (
      <>
        <Selling />
        <div className="mt-4">
          <BuyingPanels />
        </div>
      </>
    );
  }
  return (
    <>
      <BuyingPanels />
      <Card className="mt-4">
        <NoProperties />
      </Card>
    </>
  );
}

export function OverviewPage(): ReactNode {
  const profile = useQuery(profileQuery).data;
  const { items, query } = useOwnListings();
  const hasNoListings = query.isSuccess && items.length === 0;
  return (
    <DashboardPage
      title="Overview"
      heading={`Welcome back, ${profile?.full_name ?? profile?.email}`}
      description={
        hasNoListings ? "Here is where things stand." : "Here is how your listings are doing."
      }
    >
      {hasNoListings ? <WithoutListings /> : <Selling />}
    </DashboardPage>
  );
}
