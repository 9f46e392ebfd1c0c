import { useMutation } from "@tanstack/react-query";
import { DatabaseZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { ConfirmDialog } from "#web/ui/confirm-dialog.tsx";
import { toast } from "#web/ui/toast.tsx";
import { ToolCard } from "./tool-card.tsx";

const STATUS_LINES = {
  idle: undefined,
  pending: "Loading demo data...",
  success: "Demo data loaded successfully!",
  error: "Failed to load demo data",
};

function explain(error: unknown): string {
  if (hasStatus(error, 401)) return "You must be signed in to load demo data";
  return hasStatus(error, 403) ? error.message : "Failed to load demo data. Please try again.";
}

export function DemoLoaderPage(): ReactNode {
  /** How many listings the open question is about. */
  const [atStake, setAtStake] = useState(0);
  const {
    mutate,
    status,
    data: isLoaded = false,
    isPending,
  } = useMutation({
    async mutationFn({ mayTake }: { mayTake: boolean }): Promise<boolean> {
      const owned = mayTake ? 0 : (await api("GET /api/me/demo-data")).owned_by_others;
      setAtStake(owned);
      if (owned === 0) await api("POST /api/me/demo-data");
      return owned === 0;
    },
    onError: (error) => toast.error("Error", explain(error)),
  });
  return (
    <ToolCard
      icon={DatabaseZap}
      title="Load Demo Data"
      description="Adds 265 demo listings from across New Zealand and makes you their owner. Loading them again makes no copies. If another member owns them, we ask you first."
      signInPrompt="Please sign in to load demo data"
      status={status === "success" && !isLoaded ? undefined : STATUS_LINES[status]}
      isDone={isLoaded}
    >
      <Button
        size="lg"
        busy={isPending}
        disabled={isLoaded}
        onClick={() => mutate({ mayTake: false })}
      >
        Load Demo Data
      </Button>
      <ConfirmDialog
        open={atStake > 0}
        onOpenChange={() => setAtStake(0)}
        title="Take the demo listings from another member?"
        description={`Another member owns ${formatCount(atStake, "demo listing")}. Loading the demo moves them to your account, and undoes any changes made to them.`}
        confirmLabel="Take them over"
        onConfirm={() => mutate({ mayTake: true })}
      />
    </ToolCard>
  );
}
