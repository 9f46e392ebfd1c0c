import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { decisionSchema } from "#domain/people/moderation.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { SubmitOrCancel } from "#web/shared/forms/submit-or-cancel.tsx";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { refreshAfterDecision } from "./queries.ts";

type SanctionButtonProps = {
  label: string;
  title: string;
  description: string;
  done: string;
  act: (body: { reason: string }) => Promise<unknown>;
};

/** A decision against a seller, which asks for the reason that they will read. */
export function SanctionButton({ label, done, act, ...wording }: SanctionButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const form = useForm({ resolver: zodResolver(decisionSchema), defaultValues: { reason: "" } });
  const { errors } = form.formState;

  async function submit(body: { reason: string }): Promise<void> {
    await act(body);
    toast.success(done);
    setOpen(false);
    await refreshAfterDecision();
  }

  return (
    <>
      <Button variant="danger" size="sm" onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Dialog open={isOpen} onOpenChange={setOpen} {...wording}>
        <CheckedForm
          form={form}
          onSubmit={submit}
          explain={(error) => errorMessage(error, "Please try again.")}
        >
          <div>
            <Field
              label="Reason"
              hint="The seller reads this in an email and on their dashboard."
              error={errors.reason?.message}
            >
              <Textarea required rows={4} {...form.register("reason")} />
            </Field>
            <SubmitOrCancel label={label} variant="accent" onCancel={() => setOpen(false)} />
          </div>
        </CheckedForm>
      </Dialog>
    </>
  );
}
