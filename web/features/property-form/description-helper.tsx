import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useFormContext } from "react-hook-form";
import {
  type DescriptionFacts,
  descriptionFactsSchema,
  FACTS_NEEDED,
} from "#domain/routes/assistant.ts";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { useSiteConfig } from "#web/shared/site/site-config.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { Spinner } from "#web/ui/spinner.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { FormValues } from "./values.ts";

const FAILED = "Failed to generate description";

/** Drafts the description from the form's facts, and never overwrites the seller's own words unasked. */
export function DescriptionHelper(): ReactNode {
  const { getValues, setValue } = useFormContext<FormValues>();
  const isOffline = useSiteConfig()?.offlineAssistant;
  const [offered, setOffered] = useState<string | null>(null);
  const lastDraft = useRef("");

  function accept(draft: string): void {
    lastDraft.current = draft;
    setValue("description", draft, { shouldDirty: true });
    setOffered(null);
    toast.success("AI description generated!");
  }

  const drafting = useMutation({
    mutationFn: (body: DescriptionFacts) => api("POST /api/me/descriptions", { body }),
    onError: (error) => toast.error(FAILED, hasStatus(error, 429) ? error.message : undefined),
  });

  function onDraft({ description }: { description: string }): void {
    // Read now, since the seller may have typed while the draft was on its way.
    const current = getValues("description");
    if (current.trim() && current !== lastDraft.current) setOffered(description);
    else accept(description);
  }

  function generate(): void {
    if (drafting.isPending) return;
    // Parsing drops every other field, so no price leaves the browser.
    const { data, error } = descriptionFactsSchema.safeParse(getValues());
    const faults = error?.issues.map(({ message }) => message) ?? [];
    if (data) drafting.mutate(data, { onSuccess: onDraft });
    else if (faults.includes(FACTS_NEEDED)) toast.error(FACTS_NEEDED);
    else toast.error("Validation Error", faults[0]);
  }

  return (
    <div className="-mt-2 flex flex-wrap items-center gap-x-4 gap-y-2">
      {/* Never `disabled`, which would drop the focus. */}
      <Button variant="secondary" aria-disabled={drafting.isPending} onClick={generate}>
        {drafting.isPending ? <Spinner /> : <Sparkles aria-hidden />}
        Generate with AI
      </Button>
      <p className="min-w-0 flex-1 basis-64 text-muted text-sm">
        Drafts from the details and key features below. Check it before you save.
        {isOffline && " This is the offline assistant: a template, not an AI model."}
      </p>
      <Dialog
        role="alertdialog"
        open={offered !== null}
        onOpenChange={() => setOffered(null)}
        title="Replace your description?"
        description="This draft would take the place of what you have written."
      >
        <p className="whitespace-pre-line rounded-base bg-ground p-4 text-sm">{offered}</p>
        <DialogActions>
          <Button variant="secondary" onClick={() => setOffered(null)}>
            Keep mine
          </Button>
          <Button onClick={() => offered && accept(offered)}>Replace</Button>
        </DialogActions>
      </Dialog>
    </div>
  );
}
