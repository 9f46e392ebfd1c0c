import { useQuery } from "@tanstack/react-query";
import { Bell, Heart } from "lucide-react";
import type { ReactNode } from "react";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { AlertsSwitch } from "./alerts-switch.tsx";
import { searchesQuery } from "./queries.ts";
import { SearchRow } from "./search-row.tsx";

function Searches(): ReactNode {
  const { data, error, refetch } = useQuery(searchesQuery);
  if (!data && error)
    return <FailureState title="We could not load your searches" error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  if (data.items.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={Bell}
          title="No saved searches yet"
          description="Search for the home you want, then press Save search above the results."
        >
          <LinkButton to="/">Search for homes</LinkButton>
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <div className="mb-4 rounded-base bg-bush-50 px-5 pt-2.5 pb-4">
        <AlertsSwitch isOn={data.alerts_on} />
      </div>
      <ul aria-label="Saved searches" className="grid grid-cols-1 gap-4">
        {data.items.map((search) => (
          <SearchRow key={search.id} search={search} placeLabels={data.place_labels} />
        ))}
      </ul>
    </>
  );
}

export function SavedSearchesPage(): ReactNode {
  return (
    <DashboardPage
      title="Saved Searches"
      description="Hear about new homes and price drops without looking every day."
      actions={
        <LinkButton to="/saved" variant="secondary">
          <Heart aria-hidden />
          Saved homes
        </LinkButton>
      }
    >
      <Searches />
    </DashboardPage>
  );
}
