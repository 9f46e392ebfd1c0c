import { zodResolver } from "@hookform/resolvers/zod";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type FieldErrors, useForm } from "react-hook-form";
import type { z } from "zod";
import { newEnquirySchema } from "#domain/enquiry.ts";
import { addressOf } from "#domain/listing-text.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { api } from "#web/shared/api.ts";
import { errorMessage } from "#web/shared/api-error.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog, DialogActions, type DialogProps } from "#web/ui/dialog.tsx";
import { Field, Input, Textarea } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";

type Enquiry = z.input<typeof newEnquirySchema>;
type Props = Pick<DialogProps, "open" | "onOpenChange"> & { listing: ListingDetail };

function blankEnquiry(listing: ListingDetail): Enquiry {
  const message = `Hi, I'm interested in "${listing.title}" at ${addressOf(listing)}. Please send me more information.`;
  return { name: "", email: "", phone: "", message, leave_blank: "" };
}

function reportFirst({ name, email, phone, message }: FieldErrors<Enquiry>): void {
  toast.error("Validation Error", (name ?? email ?? phone ?? message)?.message);
}

export function EnquiryDialog({ listing, open, onOpenChange }: Props): ReactNode {
  const { register, handleSubmit, reset, formState } = useForm({
    resolver: zodResolver(newEnquirySchema),
    defaultValues: blankEnquiry(listing),
  });
  const { errors } = formState;
  const { mutate: send, isPending } = useMutation({
    mutationFn: (body: Enquiry) =>
      api("POST /api/properties/{id}/enquiries", { params: { id: listing.id }, body }),
    onSuccess() {
      toast.success("Enquiry sent!", "The seller will be in touch with you soon.");
      onOpenChange(false);
      reset();
    },
    onError: (error) =>
      toast.error("Error", errorMessage(error, "Failed to send enquiry. Please try again.")),
  });

  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title="Send Enquiry"
      description="Your details go to the seller."
    >
      <form noValidate onSubmit={handleSubmit((enquiry) => send(enquiry), reportFirst)}>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Name" error={errors.name?.message} className="sm:col-span-2">
            <Input required autoComplete="name" {...register("name")} />
          </Field>
          <Field label="Email" error={errors.email?.message}>
            <Input required type="email" autoComplete="email" {...register("email")} />
          </Field>
          <Field label="Phone (optional)" error={errors.phone?.message}>
            <Input type="tel" autoComplete="tel" {...register("phone")} />
          </Field>
          <Field label="Message" error={errors.message?.message} className="sm:col-span-2">
            <Textarea required rows={4} {...register("message")} />
          </Field>
        </div>
        {/* The honeypot. Neither people nor autofill meet a field that is not displayed. */}
        <input hidden tabIndex={-1} autoComplete="off" {...register("leave_blank")} />

        <DialogActions>
          <Button variant="secondary" disabled={isPending} onClick={() => onOpenChange(false)}>
            Cancel
          </Button>
          <Button type="submit" busy={isPending}>
            {isPending ? "Sending..." : "Send Enquiry"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
