import { zodResolver } from "@hookform/resolvers/zod";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { addressOf } from "#domain/listings/text.ts";
import { newEnquirySchema } from "#domain/people/enquiry.ts";
import type { Profile } from "#domain/people/member.ts";
import { phoneDoubt } from "#domain/people/phone.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { DEPOSIT_ADVICE } from "#domain/sale/options.ts";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { Honeypot } from "#web/shared/forms/honeypot.tsx";
import { profileQuery } from "#web/shared/member/member-queries.ts";
import { useSession } from "#web/shared/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions, type DialogProps } from "#web/ui/dialog.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";

type Enquiry = z.input<typeof newEnquirySchema>;
type Props = Pick<DialogProps, "open" | "onOpenChange"> & { listing: ListingDetail };

const DEMO_NOTE = "This is a demo listing and not a real home, so expect no reply.";

function blankEnquiry(listing: ListingDetail, member?: Profile): Enquiry {
  const message = `Hi, I'm interested in "${listing.title}" at ${addressOf(listing)}. Please send me more information.`;
  const [name, email, phone] = [member?.full_name, member?.email, member?.phone];
  return { name: name ?? "", email: email ?? "", phone: phone ?? "", message, leave_blank: "" };
}

export function EnquiryDialog({ listing, open, onOpenChange }: Props): ReactNode {
  const { user } = useSession();
  const profile = useQuery({ ...profileQuery, enabled: user !== null }).data;
  const form = useForm({
    resolver: zodResolver(newEnquirySchema),
    values: blankEnquiry(listing, profile),
    // A member's details may arrive after they have begun to type.
    resetOptions: { keepDirtyValues: true },
  });
  const { errors } = form.formState;
  const { mutateAsync: send, isPending } = useMutation({
    mutationFn: (body: Enquiry) =>
      api("POST /api/properties/{id}/enquiries", {
        params: { id: listing.id },
        body,
        withToken: true,
      }),
  });

  async function submit(enquiry: Enquiry): Promise<void> {
    await send(enquiry);
    toast.success(
      "Enquiry sent!",
      listing.is_demo ? DEMO_NOTE : "The seller will be in touch with you soon.",
    );
    onOpenChange(false);
    form.reset(undefined, { keepDirtyValues: false });
  }

  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title="Send Enquiry"
      description={
        listing.is_demo
          ? `${DEMO_NOTE} Your details go to the member who loaded it.`
          : "Your details go to the seller. We email you a private link to their reply."
      }
    >
      <CheckedForm
        form={form}
        onSubmit={submit}
        doubt={({ phone }) => phoneDoubt(phone)}
        explain={(error) => errorMessage(error, "Failed to send enquiry. Please try again.")}
      >
        <TextField required name="name" label="Name" autoComplete="name" />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField required name="email" label="Email" type="email" autoComplete="email" />
          <TextField name="phone" label="Phone (optional)" type="tel" autoComplete="tel" />
        </div>
        <div>
          <Field label="Message" hint={DEPOSIT_ADVICE} error={errors.message?.message}>
            <Textarea required rows={4} className="max-sm:h-38" {...form.register("message")} />
          </Field>
          <Honeypot />
          <DialogActions>
            <Button variant="secondary" disabled={isPending} onClick={() => onOpenChange(false)}>
              Cancel
            </Button>
            <Button type="submit" busy={isPending}>
              {isPending ? "Sending..." : "Send Enquiry"}
            </Button>
          </DialogActions>
        </div>
      </CheckedForm>
    </Dialog>
  );
}
