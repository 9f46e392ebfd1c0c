import { useMutation } from "@tanstack/react-query";
import { Bell, BellOff } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useLocation, useNavigate, useParams } from "react-router-dom";
import { api } from "#web/shared/api/api.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { LinkFailure } from "./link-failure.tsx";

const SEARCHES = "/dashboard/searches";

function Outcome({ token }: { token: string }): ReactNode {
  // The outcome is kept in the history entry, so that Back or a reload shows it and sends nothing.
  const isOn: boolean | undefined = useLocation().state?.isOn;
  const navigate = useNavigate();
  const { mutate, data, error, isPending, variables } = useMutation({
    mutationFn: (wanted: boolean) =>
      api(`${wanted ? "DELETE" : "POST"} /api/unsubscribe/{token}`, { params: { token } }),
  });
  useEffect(() => {
    if (data) void navigate({}, { replace: true, state: { isOn: data.alerts_on } });
  }, [data, navigate]);
  // Unsubscribing must take one click, so the page does it as soon as it opens.
  useEffect(() => {
    if (isOn === undefined) mutate(false);
  }, [isOn, mutate]);

  if (error)
    return <LinkFailure error={error} onRetry={() => mutate(variables)} instead={SEARCHES} />;
  if (isOn === undefined) return <Loading>Unsubscribing...</Loading>;
  return (
    <EmptyState
      icon={isOn ? Bell : BellOff}
      heading="h1"
      title={isOn ? "Your alerts are back on" : "You are unsubscribed"}
      description={
        isOn
          ? "We will email you in the morning when there is something new."
          : "We will send no more emails about your saved searches or saved homes. They are still in your account."
      }
    >
      <Button
        variant="secondary"
        onClick={({ detail: clicks }) => isPending || clicks > 1 || mutate(!isOn)}
      >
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
