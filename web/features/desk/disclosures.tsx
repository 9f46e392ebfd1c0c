import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ANSWERS, DISCLOSURES, optionNames, type Topic } from "#domain/sale/options.ts";
import type { Disclosures as Given } from "#domain/sale/pack.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { api } from "#web/shared/api/api.ts";
import { useDraft } from "#web/shared/browser/use-draft.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

type Typed = { answer: keyof typeof ANSWERS; detail: string | null } | null;
type QuestionProps = {
  topic: Topic;
  saved: Given[Topic];
  shown: Typed;
  onChange: (typed: Typed) => void;
};

function Question({ topic, saved, shown, onChange }: QuestionProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="font-medium text-sm">{DISCLOSURES[topic]}</legend>
      <div className="flex flex-wrap items-center gap-x-5">
        {optionNames(ANSWERS).map((answer) => (
          <Checkbox
            key={answer}
            type="radio"
            name={topic}
            label={ANSWERS[answer]}
            checked={shown?.answer === answer}
            onChange={() => onChange({ answer, detail: shown?.detail ?? null })}
          />
        ))}
      </div>
      {shown && (shown.answer === "yes" || shown.detail !== null) && (
        <Field label="Details (optional)">
          <Textarea
            rows={2}
            className="field-sizing-content"
            value={shown.detail ?? ""}
            onChange={({ target }) => onChange({ ...shown, detail: target.value })}
          />
        </Field>
      )}
      {shown && (
        <p className="flex items-center gap-1 text-muted text-sm">
          {saved && shown === saved ? `Answered on ${formatNzDate(saved.at)}` : "Not saved yet"}
          <Button variant="ghost" size="sm" onClick={() => onChange(null)}>
            Clear
          </Button>
        </p>
      )}
    </fieldset>
  );
}

/** Nothing is shown to buyers until it is saved, because each answer is a dated statement. */
export function Disclosures({ listing: { id }, desk: { disclosures } }: DeskProps): ReactNode {
  const draft = useDraft(`disclosures.${id}`);
  const changes: Partial<Record<Topic, Typed>> = JSON.parse(draft.typed ?? "{}");
  const { mutate, isPending } = useMutation({
    mutationFn: (body: typeof changes) =>
      onDesk(id, api("PUT /api/me/properties/{id}/disclosures", { params: { id }, body })),
    onSuccess(_, sent) {
      draft.settle(JSON.stringify(sent));
      toast.success("Answers saved");
    },
    onError: (error) => toast.error("Your answers were not saved", error.message),
  });
  return (
    <Panel id="questions" title="Four questions">
      <PanelNote>
        Buyers who enquire see your answers beside the documents, each with its date.
      </PanelNote>
      <form
        className="grid grid-cols-1 gap-5"
        onSubmit={(event) => {
          event.preventDefault();
          mutate(changes);
        }}
      >
        {optionNames(DISCLOSURES).map((topic) => (
          <Question
            key={topic}
            topic={topic}
            saved={disclosures[topic]}
            shown={changes[topic] === undefined ? disclosures[topic] : changes[topic]}
            onChange={(typed) => draft.type(JSON.stringify({ ...changes, [topic]: typed }))}
          />
        ))}
        <Button
          type="submit"
          className="sm:justify-self-start"
          disabled={Object.keys(changes).length === 0}
          busy={isPending}
        >
          Save answers
        </Button>
      </form>
    </Panel>
  );
}
