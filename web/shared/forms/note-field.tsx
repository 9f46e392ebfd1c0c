import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useDraft } from "#web/shared/browser/use-draft.ts";
import { getSession } from "#web/shared/session/session.ts";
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
  const [author] = useState(getSession().user?.id);
  function saveTyped(): void {
    if (typed !== null && getSession().user?.id === author) mutate(typed);
  }
  // Back leaves the page without taking the focus from the field.
  const saveOnLeaving = useEffectEvent(() => isPending || saveTyped());
  useEffect(() => () => void saveOnLeaving(), []);
  const state = typed === null ? isSuccess && "Saved" : "Not saved yet";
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
          {isPending ? "Saving..." : state}
        </p>
      </div>
    </div>
  );
}
