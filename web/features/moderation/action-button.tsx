import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import { toast } from "#web/ui/toast.tsx";
import { refreshAfterDecision } from "./queries.ts";

type ActionButtonProps = { label: string; done: string; act: () => Promise<unknown> };

/** A decision that needs no reason. */
export function ActionButton({ label, done, act }: ActionButtonProps): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: act,
    onSuccess: () => {
      toast.success(done);
      return refreshAfterDecision();
    },
    onError: (error) => toast.error("Error", errorMessage(error, "Please try again.")),
  });
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={isPending}
      onClickCapture={ignoreSecondClick}
      onClick={() => mutate()}
    >
      {label}
    </Button>
  );
}
