import { zodResolver } from "@hookform/resolvers/zod";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useFieldArray, useForm } from "react-hook-form";
import { LIMITS } from "#domain/limits.ts";
import { newOfferSchema, type Offer, offerDoubt } from "#domain/sale/offer.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { SubmitOrCancel } from "#web/shared/forms/submit-or-cancel.tsx";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";

const USUAL_CONDITIONS = ["Finance", "Building report", "LIM", "Insurance", "Sale of their home"];

type OfferDialogProps = {
  onClose: () => void;
  offer: Offer | null;
  save: (offer: Offer) => Promise<unknown>;
};

export function OfferDialog({ offer, save, onClose }: OfferDialogProps): ReactNode {
  const suggestions = useId();
  const form = useForm({
    resolver: zodResolver(newOfferSchema),
    defaultValues: {
      amount: offer ? formatNumber(offer.amount) : "",
      conditions: offer?.conditions ?? [],
      settles_on: offer?.settles_on ?? "",
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: "conditions" });
  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={onClose}
      title="Record an offer"
      description="This is your own record. The buyer does not see it, and it accepts nothing."
    >
      <CheckedForm
        form={form}
        onSubmit={(typed) => save(typed).then(onClose)}
        doubt={(typed) => offerDoubt(typed, offer)}
        explain={(error) => errorMessage(error, "Failed to save the offer. Please try again.")}
      >
        <TextField required name="amount" label="Amount ($)" autoComplete="off" />
        {fields.map(({ id }, index) => (
          <fieldset
            key={id}
            aria-label={`Condition ${index + 1}`}
            className="grid min-w-0 grid-cols-[minmax(0,1fr)_auto] gap-x-2 gap-y-3 rounded-base bg-ground p-3 sm:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_auto]"
          >
            <div className="max-sm:col-span-2">
              <TextField name={`conditions.${index}.name`} label="Condition" list={suggestions} />
            </div>
            <TextField name={`conditions.${index}.due_on`} label="Due" type="date" />
            <Button
              variant="ghost"
              size="icon"
              className="mt-6.5"
              aria-label={`Remove condition ${index + 1}`}
              onClickCapture={ignoreSecondClick}
              onClick={() => remove(index)}
            >
              <Trash2 aria-hidden />
            </Button>
          </fieldset>
        ))}
        <datalist id={suggestions}>
          {USUAL_CONDITIONS.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Button
          variant="secondary"
          size="sm"
          className="justify-self-start"
          disabled={fields.length >= LIMITS.conditions}
          onClick={() => append({ name: "", due_on: "", is_met: false })}
        >
          <Plus aria-hidden />
          Add a condition
        </Button>
        <TextField name="settles_on" label="Settlement (optional)" type="date" />
        <SubmitOrCancel label="Save offer" onCancel={onClose} />
      </CheckedForm>
    </Dialog>
  );
}
