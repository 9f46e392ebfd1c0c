import { zodResolver } from "@hookform/resolvers/zod";
import { Ban, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { LIMITS } from "#domain/limits.ts";
import { newConversationReportSchema } from "#domain/sale/messages.ts";
import { CONVERSATION_REPORT_REASONS, otherSide, type Side } from "#domain/sale/options.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { ReportFields } from "#web/shared/forms/report-fields.tsx";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { toast } from "#web/ui/toast.tsx";
import type { SideCalls } from "./calls.ts";

type Props = { side: Side; calls: SideCalls };

export function BlockButton({
  side,
  calls,
  isBlocking,
}: Props & { isBlocking: boolean }): ReactNode {
  const other = otherSide(side);
  const question = {
    title: `Block this ${other}?`,
    description:
      "Neither of you can then write here, and viewings between you are cancelled. You can unblock them later.",
    confirmLabel: "Block",
  };
  return (
    <TaskButton
      variant="secondary"
      size="sm"
      failure="That was not changed"
      question={isBlocking ? undefined : question}
      task={() => calls.edit({ is_blocking: !isBlocking })}
    >
      <Ban aria-hidden />
      {isBlocking ? "Unblock" : "Block"} {other}
    </TaskButton>
  );
}

export function ReportButton({ side, calls }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const form = useForm({
    resolver: zodResolver(newConversationReportSchema),
    defaultValues: { message: "" },
  });
  const reasons = Object.entries(CONVERSATION_REPORT_REASONS).filter(
    ([reason]) => side === "buyer" || reason !== "not_me",
  );

  async function submit(report: Parameters<SideCalls["report"]>[0]): Promise<void> {
    await calls.report(report);
    toast.success("Report sent", "Thank you. An administrator will look at this conversation.");
    setOpen(false);
    form.reset();
  }

  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        <Flag aria-hidden />
        Report
      </Button>
      <Dialog
        open={isOpen}
        onOpenChange={setOpen}
        title="Report this conversation"
        description={`Our administrators will read its last ${LIMITS.reportedMessages} messages. The ${otherSide(side)} is not told.`}
      >
        <CheckedForm
          form={form}
          onSubmit={submit}
          explain={(error) => errorMessage(error, "Failed to send the report. Please try again.")}
        >
          <ReportFields reasons={reasons} onCancel={() => setOpen(false)} />
        </CheckedForm>
      </Dialog>
    </>
  );
}
