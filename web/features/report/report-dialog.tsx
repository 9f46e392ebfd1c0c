import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { newReportSchema, REPORT_REASONS } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { Honeypot } from "#web/shared/forms/honeypot.tsx";
import { ReportFields } from "#web/shared/forms/report-fields.tsx";
import { Dialog, type DialogProps } from "#web/ui/dialog.tsx";
import { toast } from "#web/ui/toast.tsx";

type Props = Pick<DialogProps, "open" | "onOpenChange"> & { id: string };

export function ReportDialog({ id, open, onOpenChange }: Props): ReactNode {
  const form = useForm({ resolver: zodResolver(newReportSchema), defaultValues: { message: "" } });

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
        <ReportFields reasons={Object.entries(REPORT_REASONS)} onCancel={() => onOpenChange(false)}>
          <Honeypot />
        </ReportFields>
      </CheckedForm>
    </Dialog>
  );
}
