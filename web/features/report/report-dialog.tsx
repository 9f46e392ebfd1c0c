import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { newReportSchema, REPORT_REASONS } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { Honeypot } from "#web/shared/forms/honeypot.tsx";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Dialog, DialogActions, type DialogProps } from "#web/ui/dialog.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";

type Props = Pick<DialogProps, "open" | "onOpenChange"> & { id: string };

export function ReportDialog({ id, open, onOpenChange }: Props): ReactNode {
  const form = useForm({ resolver: zodResolver(newReportSchema), defaultValues: { message: "" } });
  const { errors, isSubmitting } = form.formState;

  async function submit(body: z.output<typeof newReportSchema>): Promise<void> {
    await api("POST /api/properties/{id}/reports", { params: { id }, body });
    toast.success("Report sent", "Thank you. An administrator will look at this listing.");
    onOpenChange(false);
    form.reset();
  }

  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title="Report this listing"
      description="Only our administrators read what you write. We do not ask who you are."
    >
      <CheckedForm
        form={form}
        onSubmit={submit}
        explain={(error) => errorMessage(error, "Failed to send the report. Please try again.")}
      >
        <fieldset>
          <legend className="mb-1 font-medium text-sm">What is wrong?</legend>
          {Object.entries(REPORT_REASONS).map(([value, label]) => (
            <Checkbox
              key={value}
              type="radio"
              label={label}
              value={value}
              {...form.register("reason")}
            />
          ))}
          {errors.reason && <p className="mt-1 text-accent text-sm">{errors.reason.message}</p>}
        </fieldset>
        <div>
          <Field label="Tell us more (optional)" error={errors.message?.message}>
            <Textarea rows={3} {...form.register("message")} />
          </Field>
          <Honeypot />
          <DialogActions>
            <Button variant="secondary" disabled={isSubmitting} onClick={() => onOpenChange(false)}>
              Cancel
            </Button>
            <Button type="submit" busy={isSubmitting}>
              Send report
            </Button>
          </DialogActions>
        </div>
      </CheckedForm>
    </Dialog>
  );
}
