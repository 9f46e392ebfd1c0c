import { useMutation, useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { ADMIN_MUST } from "#domain/people/second-factor.ts";
import { signOut } from "#web/shared/session/session.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Skeleton } from "#web/ui/skeleton.tsx";
import { toast } from "#web/ui/toast.tsx";
import { secondFactorQuery } from "./second-factor-query.ts";

/** Says what to do, in place of tools that the server would refuse this administrator. */
export function SecondFactorGate({ children }: { children: ReactNode }): ReactNode {
  const { data, isFetched } = useQuery(secondFactorQuery);
  const signInAgain = useMutation({
    mutationFn: () => signOut("expired"),
    onError: () => toast.error("Failed to sign out"),
  });
  if (!isFetched) return <Skeleton className="h-64" />;
  if (!data?.admin_must) return children;
  return (
    <Card>
      <EmptyState
        icon={ShieldCheck}
        title="This page needs two-step sign-in"
        description={ADMIN_MUST[data.admin_must]}
      >
        {data.admin_must === "turn_on" ? (
          <LinkButton to="/dashboard/settings">Go to Settings</LinkButton>
        ) : (
          <Button busy={signInAgain.isPending} onClick={() => signInAgain.mutate()}>
            Sign in again
          </Button>
        )}
      </EmptyState>
    </Card>
  );
}
