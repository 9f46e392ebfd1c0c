import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";
import { SubmitOrCancel } from "./submit-or-cancel.tsx";

type ReportFieldsProps = {
  /** Each reason's value and label. */
  reasons: [string, string][];
  onCancel: () => void;
  /** Hidden fields. */
  children?: ReactNode;
};

/** The body of a `CheckedForm` that reports a listing or a conversation. */
export function ReportFields({ reasons, onCancel, children }: ReportFieldsProps): ReactNode {
  const { register, formState } = useFormContext<{ reason: string; message: string }>();
  const { errors } = formState;
  return (
    <>
      <fieldset>
        <legend className="mb-1 font-medium text-sm">What is wrong?</legend>
        {reasons.map(([value, label]) => (
          <Checkbox key={value} type="radio" label={label} value={value} {...register("reason")} />
        ))}
        {errors.reason && <p className="mt-1 text-accent text-sm">{errors.reason.message}</p>}
      </fieldset>
      <div>
        <Field label="Tell us more (optional)" error={errors.message?.message}>
          <Textarea rows={3} {...register("message")} />
        </Field>
        {children}
        <SubmitOrCancel label="Send report" onCancel={onCancel} />
      </div>
    </>
  );
}
