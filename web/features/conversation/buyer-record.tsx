import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { dialLink } from "#domain/people/phone.ts";
import type { SellerConversation } from "#domain/sale/conversation.ts";
import { BUYER_STAGES, type BuyerStage, optionNames } from "#domain/sale/options.ts";
import { NoteField } from "#web/shared/forms/note-field.tsx";
import { Field, Select } from "#web/ui/field.tsx";
import { Panel } from "#web/ui/panel.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { SellerCalls } from "./calls.ts";

type Props = { conversation: SellerConversation; calls: SellerCalls };

function StageField({ conversation: { id, stage, is_stage_chosen }, calls }: Props): ReactNode {
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (chosen: BuyerStage | null) => calls.edit({ stage: chosen }),
    scope: { id: `stage ${id}` },
    onError: (error) => toast.error("The stage was not saved", error.message),
  });
  const saved = is_stage_chosen ? stage : null;
  const stages = optionNames(BUYER_STAGES);
  return (
    <Field label="Stage">
      <Select
        value={(isPending ? variables : saved) ?? ""}
        onChange={({ target }) => mutate(stages.find((one) => one === target.value) ?? null)}
      >
        <option value="">
          {is_stage_chosen ? "Automatic" : `Automatic: ${BUYER_STAGES[stage]}`}
        </option>
        {stages.map((one) => (
          <option key={one} value={one}>
            {BUYER_STAGES[one]}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** Who the buyer is, and what the seller privately keeps about them. */
export function BuyerRecord({ conversation, calls }: Props): ReactNode {
  const { id, contact, is_confirmed, note, documents, downloads } = conversation;
  const had = documents.flatMap(({ id: documentId, name, version }) => {
    const download = downloads.find(({ document_id }) => document_id === documentId);
    if (!download) return [];
    return download.version < version ? `${name} (an earlier version)` : name;
  });
  return (
    <Panel id="buyer" title="This buyer">
      {contact && (
        <div className="grid grid-cols-1 gap-1 text-sm">
          <p>{contact.email}</p>
          {contact.phone && (
            <a href={dialLink(contact.phone) ?? undefined} className="link justify-self-start py-1">
              {contact.phone}
            </a>
          )}
          {!is_confirmed && (
            <p className="rounded-base bg-gold-50 p-3">
              They have yet to confirm this address. Until then our emails say only that you have
              replied, and they read your messages through their link.
            </p>
          )}
          {had.length > 0 && <p className="text-muted">Downloaded: {had.join(", ")}</p>}
        </div>
      )}
      <div className="grid grid-cols-1 gap-4">
        <StageField conversation={conversation} calls={calls} />
        <NoteField
          name={`buyer-note.${id}`}
          label="Private note"
          saved={note}
          save={(typed) => calls.edit({ note: typed })}
        />
      </div>
    </Panel>
  );
}
