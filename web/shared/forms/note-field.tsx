import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useDraft } from "#web/shared/browser/use-draft.ts";
import { Button } from "#web/ui/button.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";

type NoteFieldProps = {
  /** Names the draft, and so must differ for each note. */
  name: string;
  label: ReactNode;
  saved: string | null;
  takesFocus?: boolean;
  save: (note: string) => Promise<unknown>;
};

/** A private note, saved when its field is left. The button is for those who look for one. */
export function NoteField({ name, label, saved, takesFocus, save }: NoteFieldProps): ReactNode {
  const { typed, type, settle } = useDraft(name);
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: save,
    onSuccess: (_, sent) => settle(sent),
    scope: { id: name },
  });
  function saveTyped(): void {
    if (typed !== null) mutate(typed);
  }
  return (
    <div>
      <Field label={label} error={error?.message}>
        <Textarea
          rows={2}
          autoFocus={takesFocus}
          className="field-sizing-content min-h-18"
          value={typed ?? saved ?? ""}
          onChange={({ target }) => type(target.value)}
          onBlur={saveTyped}
        />
      </Field>
      <div className="mt-2 flex items-center gap-3">
        <Button variant="secondary" size="sm" onClick={() => isPending || saveTyped()}>
          Save note
        </Button>
        <p role="status" className="text-muted text-sm">
          {isPending ? "Saving..." : isSuccess && typed === null && "Saved"}
        </p>
      </div>
    </div>
  );
}
