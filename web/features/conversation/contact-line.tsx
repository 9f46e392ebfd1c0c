import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { phoneDoubt } from "#domain/people/phone.ts";
import { type BuyerConversation, contactEditSchema } from "#domain/sale/conversation.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { SubmitOrCancel } from "#web/shared/forms/submit-or-cancel.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import type { BuyerCalls } from "./calls.ts";

type Props = { contact: NonNullable<BuyerConversation["contact"]>; calls: BuyerCalls };

function ContactDialog({ contact, calls, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useForm({
    resolver: zodResolver(contactEditSchema),
    defaultValues: { name: contact.name, phone: contact.phone ?? "" },
  });
  return (
    <Dialog open role="alertdialog" onOpenChange={onClose} title="Your details">
      <CheckedForm
        form={form}
        onSubmit={(typed) => calls.edit({ contact: typed }).then(onClose)}
        doubt={({ phone }) => phoneDoubt(phone)}
        explain={(error) => errorMessage(error, "Failed to save your details. Please try again.")}
      >
        <TextField required name="name" label="Name" autoComplete="name" />
        <TextField name="phone" label="Phone (optional)" type="tel" autoComplete="tel" />
        <SubmitOrCancel label="Save" onCancel={onClose} />
      </CheckedForm>
    </Dialog>
  );
}

/** Someone else may have typed these, so the buyer sees them and can put them right. */
export function ContactLine(props: Props): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { name, phone } = props.contact;
  return (
    <div className="text-sm">
      The seller knows you as <strong className="font-semibold">{name}</strong>
      {phone && `, ${phone}`}.{" "}
      <button type="button" className="link py-1" onClick={() => setEditing(true)}>
        Correct this
      </button>
      {isEditing && <ContactDialog {...props} onClose={() => setEditing(false)} />}
    </div>
  );
}
