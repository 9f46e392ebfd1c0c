import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { forgetSession } from "#web/shared/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

export function SignOutEverywhereButton(): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: () => api("DELETE /api/me/sessions"),
    onSuccess: () => {
      forgetSession();
      toast.success("Signed out everywhere");
    },
    onError: (error) =>
      toast.error("Error", errorMessage(error, "Failed to sign out everywhere. Please try again.")),
  });
  return (
    <Button variant="secondary" busy={isPending} onClick={() => mutate()}>
      Sign out everywhere
    </Button>
  );
}
