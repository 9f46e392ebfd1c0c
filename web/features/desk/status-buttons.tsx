import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { optionLabel, type Status } from "#domain/listings/options.ts";
import { type BuyerStage, isPurchaser } from "#domain/sale/options.ts";
import { api } from "#web/shared/api/api.ts";
import { rememberListing } from "#web/shared/member/own-listings.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions } from "#web/ui/dialog.tsx";
import { ignoreSecondClick } from "#web/ui/double-click.ts";
import { Field, Select } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

type Step = {
  from: Status[];
  to: Status;
  label: string;
  effect: string;
  /** What becomes of the buyer whom the seller names. */
  stage: BuyerStage;
  buyerLabel: string;
};

const STEPS: Step[] = [
  {
    from: ["under_contract", "sold"],
    to: "for_sale",
    label: "Put back on sale",
    effect: "The home returns to search results.",
    stage: "not_proceeding",
    buyerLabel: "Who is not proceeding?",
  },
  {
    from: ["for_sale"],
    to: "under_contract",
    label: "Mark under contract",
    effect: "The listing says that it is under contract. Buyers can still enquire and book.",
    stage: "under_contract",
    buyerLabel: "Who is the buyer?",
  },
  {
    from: ["for_sale", "under_contract"],
    to: "sold",
    label: "Mark sold",
    effect:
      "Enquiries stop. We cancel the viewings that are booked, and tell those buyers. You can still book your purchaser's inspection.",
    stage: "bought",
    buyerLabel: "Who is the buyer?",
  },
];

async function take({ to, stage }: Step, listingId: string, buyerId: string): Promise<void> {
  const { items } = await api("PUT /api/me/property-statuses", {
    body: { ids: [listingId], status: to },
  });
  if (items.length === 0) throw new Error("This listing has been deleted.");
  items.forEach(rememberListing);
  if (buyerId)
    await api("PUT /api/me/enquiries/{id}/conversation", {
      params: { id: buyerId },
      body: { stage },
    });
}

type StepDialogProps = DeskProps & { step: Step; onClose: () => void };

function StepDialog({ listing, desk: { buyers }, step, onClose }: StepDialogProps): ReactNode {
  const contracted = buyers.find(isPurchaser);
  const [buyerId, setBuyerId] = useState(contracted?.id ?? "");
  const { mutate, isPending } = useMutation({
    mutationFn: () => onDesk(listing.id, take(step, listing.id, buyerId)),
    onSuccess() {
      toast.success(`Marked ${optionLabel(step.to).toLowerCase()}`);
      onClose();
    },
    onError: (error) => toast.error("Failed to change status", error.message),
  });
  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={onClose}
      title={`${step.label}?`}
      description={step.effect}
    >
      {buyers.length > 0 && (
        <Field label={step.buyerLabel} hint="This sets their stage, which only you see.">
          <Select value={buyerId} onChange={({ target }) => setBuyerId(target.value)}>
            <option value="">None of these buyers</option>
            {buyers.map(({ id, contact }) => (
              <option key={id} value={id}>
                {contact ? `${contact.name} (${contact.email})` : "A buyer who has left"}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <DialogActions>
        <Button variant="secondary" disabled={isPending} onClick={onClose}>
          Cancel
        </Button>
        <Button busy={isPending} onClick={() => mutate()}>
          {step.label}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** The next steps of a home that has been on the market. A draft is published from its form. */
export function StatusButtons(props: DeskProps): ReactNode {
  const [step, setStep] = useState<Step>();
  return (
    <>
      {STEPS.filter(({ from }) => from.includes(props.listing.status)).map((one) => (
        <Button
          key={one.to}
          variant="secondary"
          size="sm"
          onClickCapture={ignoreSecondClick}
          onClick={() => setStep(one)}
        >
          {one.label}
        </Button>
      ))}
      {step && <StepDialog {...props} step={step} onClose={() => setStep(undefined)} />}
    </>
  );
}
