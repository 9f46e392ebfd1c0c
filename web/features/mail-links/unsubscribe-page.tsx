import { useQuery } from "@tanstack/react-query";
import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router-dom";
import { api } from "#web/shared/api/api.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { LinkFailure } from "./link-failure.tsx";

const SEARCHES = "/dashboard/searches";

function Outcome({ token }: { token: string }): ReactNode {
  // Unsubscribing must take one click, so the page does it as soon as it opens.
  const [wantsAlerts, setWantsAlerts] = useState(false);
  const { data, error, isPlaceholderData, refetch } = useQuery({
    queryKey: ["unsubscribe", token, wantsAlerts],
    queryFn: () =>
      api(`${wantsAlerts ? "DELETE" : "POST"} /api/unsubscribe/{token}`, { params: { token } }),
    placeholderData: (previous) => previous,
    staleTime: 0,
    gcTime: 0,
    refetchOnReconnect: false,
    meta: { isPublic: true },
  });
  if (error) return <LinkFailure error={error} onRetry={refetch} instead={SEARCHES} />;
  if (!data) return <Loading>Unsubscribing...</Loading>;
  const isOn = data.alerts_on;
  return (
    <EmptyState
      icon={isOn ? Bell : BellOff}
      heading="h1"
      title={isOn ? "Your alerts are back on" : "You are unsubscribed"}
      description={
        isOn
          ? "We will email you in the morning when your saved searches have something new."
          : "We will send no more emails about your saved searches. The searches are still in your account."
      }
    >
      <Button variant="secondary" onClick={() => isPlaceholderData || setWantsAlerts(!isOn)}>
        {isOn ? "Turn alerts off" : "Turn alerts back on"}
      </Button>
      <LinkButton to={SEARCHES} variant="ghost">
        Manage saved searches
      </LinkButton>
    </EmptyState>
  );
}

export function UnsubscribePage(): ReactNode {
  usePageTitle("Email alerts");
  const { token = "" } = useParams();
  return (
    <div aria-live="polite" className="py-12">
      <meta name="robots" content="noindex" />
      <Outcome token={token} />
    </div>
  );
}
