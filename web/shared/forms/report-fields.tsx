import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { DialogActions } from "#web/ui/dialog.tsx";
import { Field, Textarea } from "#web/ui/field.tsx";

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
  const { errors, isSubmitting } = formState;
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
        <DialogActions>
          <Button variant="secondary" disabled={isSubmitting} onClick={onCancel}>
            Cancel
          </Button>
          <Button type="submit" busy={isSubmitting}>
            Send report
          </Button>
        </DialogActions>
      </div>
    </>
  );
}
