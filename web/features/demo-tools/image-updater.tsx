import { useMutation } from "@tanstack/react-query";
import { Images } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "#web/shared/api/api.ts";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { ToolCard } from "./tool-card.tsx";

const BATCH = 20;
const PAUSE_MS = 100;

/** False where the member owns no demo listing. */
async function updateImages(report: (status: string) => void): Promise<boolean> {
  report("Fetching properties...");
  let { total, updated } = await api("POST /api/me/demo-images", { query: { limit: 0 } });
  if (total === 0) {
    report("No properties found");
    return false;
  }
  report(`Updating ${total} properties...`);
  while (updated < total) {
    ({ total, updated } = await api("POST /api/me/demo-images", {
      query: { from: updated, limit: BATCH },
    }));
    report(`Updated ${updated}/${total} properties`);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  report("Update complete! Redirecting...");
  return true;
}

export function ImageUpdaterPage(): ReactNode {
  const [status, setStatus] = useState<string>();
  const {
    mutate,
    isPending,
    data: isDone = false,
  } = useMutation({
    mutationFn: () => updateImages(setStatus),
    onSuccess(didUpdate) {
      if (didUpdate) toast.success("All properties updated with unique images!");
    },
    onError(error) {
      setStatus(`Error: ${error.message}`);
      toast.error("Failed to update images");
    },
  });
  return (
    <ToolCard
      icon={Images}
      title="Update Demo Images"
      description="Gives each demo listing that you own three demo images. Your other listings are left alone."
      signInPrompt="Please sign in to update demo images"
      status={status}
      isDone={isDone}
    >
      <Button size="lg" busy={isPending} disabled={isDone} onClick={() => mutate()}>
        Update Images
      </Button>
      <LinkButton to="/" size="lg" variant="secondary">
        Cancel
      </LinkButton>
    </ToolCard>
  );
}
