import { useMutation } from "@tanstack/react-query";
import { DatabaseZap } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { Button } from "#web/ui/button.tsx";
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
  const { mutate, status, isPending, isSuccess } = useMutation({
    mutationFn: () => api("POST /api/me/demo-data"),
    onError: (error) => toast.error("Error", explain(error)),
  });
  return (
    <ToolCard
      icon={DatabaseZap}
      title="Load Demo Data"
      description="Adds 265 demo listings from across New Zealand and makes you their owner. Loading them again makes no copies."
      signInPrompt="Please sign in to load demo data"
      status={STATUS_LINES[status]}
      isDone={isSuccess}
    >
      <Button size="lg" busy={isPending} disabled={isSuccess} onClick={() => mutate()}>
        Load Demo Data
      </Button>
    </ToolCard>
  );
}
