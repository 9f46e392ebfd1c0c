import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";

export function DownloadDataButton(): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: () => api("GET /api/me/export"),
    // The file is sent as an attachment, so the page stays.
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) =>
      toast.error("Error", errorMessage(error, "Failed to gather your data. Please try again.")),
  });
  return (
    <Button variant="secondary" busy={isPending} onClick={() => mutate()}>
      {!isPending && <Download aria-hidden />}
      Download my data
    </Button>
  );
}
