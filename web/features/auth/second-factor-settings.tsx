import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";
import { ConfirmDialog } from "#web/ui/confirm-dialog.tsx";
import { Skeleton } from "#web/ui/skeleton.tsx";
import { toast } from "#web/ui/toast.tsx";
import { authErrorMessage } from "./cognito-calls.ts";
import { turnOff } from "./second-factor-calls.ts";
import { secondFactorQuery } from "./second-factor-query.ts";
import { TurnOnButton } from "./second-factor-set-up.tsx";

function TurnOffButton(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: turnOff,
    onSuccess: () => {
      setAsking(false);
      toast.success("Two-step sign-in is off", "You can delete this site from your app.");
    },
    onError: (error) => toast.error("Error", authErrorMessage(error)),
  });
  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        Turn off
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title="Turn off two-step sign-in?"
        description="Your password alone will open your account. To move to a new phone, turn it off and then on again."
        confirmLabel="Turn off"
        busy={isPending}
        onConfirm={() => mutate()}
      />
    </>
  );
}

export function SecondFactorSettings({ email }: { email: string }): ReactNode {
  const { data, isError, isFetching, refetch } = useQuery(secondFactorQuery);
  if (isError && !data)
    return (
      <div className="flex items-center justify-between gap-4 text-sm">
        <p role="alert">We could not check whether it is on.</p>
        <Button variant="secondary" busy={isFetching} onClick={() => refetch()}>
          Check again
        </Button>
      </div>
    );
  if (!data) return <Skeleton className="h-11 w-40" />;
  return (
    <div className="flex items-center gap-4">
      {data.is_on ? <TurnOffButton /> : <TurnOnButton email={email} />}
      <Badge tone={data.is_on ? "green" : "neutral"}>{data.is_on ? "It is on" : "It is off"}</Badge>
    </div>
  );
}
