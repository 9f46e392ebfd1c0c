import type { ComponentProps, ReactNode } from "react";
import {
  type FieldValues,
  FormProvider,
  type UseFormReturn,
  useFormContext,
} from "react-hook-form";
import { Field, Input } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";

type CheckedFormProps<Typed extends FieldValues, Checked> = {
  form: UseFormReturn<Typed, unknown, Checked>;
  onSubmit: (values: Checked) => Promise<void>;
  /** The words for a failure of `onSubmit`. */
  explain: (error: unknown) => string;
  children: ReactNode;
};

/**
 * A form with no nested fields. It announces its first error, and keeps its values if sending
 * fails.
 */
export function CheckedForm<Typed extends FieldValues, Checked>({
  form,
  onSubmit,
  explain,
  children,
}: CheckedFormProps<Typed, Checked>): ReactNode {
  const submit = form.handleSubmit(
    (values) => onSubmit(values).catch((error) => toast.error("Error", explain(error))),
    (errors) => toast.error("Validation Error", Object.values(errors)[0]?.message?.toString()),
  );
  return (
    <FormProvider {...form}>
      <form noValidate className="grid gap-4" onSubmit={submit}>
        {children}
      </form>
    </FormProvider>
  );
}

export type TextFieldProps = ComponentProps<"input"> & {
  name: string;
  label: string;
  hint?: string;
  /** Drawn in place of `Input`. */
  as?: (props: ComponentProps<"input">) => ReactNode;
};

/** One field of the `CheckedForm` around it. */
export function TextField({
  name,
  label,
  hint,
  as: Control = Input,
  ...rest
}: TextFieldProps): ReactNode {
  const { register, getFieldState, formState } = useFormContext();
  return (
    <Field label={label} hint={hint} error={getFieldState(name, formState).error?.message}>
      <Control {...rest} {...register(name)} />
    </Field>
  );
}
