import type { ComponentProps, ReactNode } from "react";
import {
  type FieldValues,
  FormProvider,
  type UseFormReturn,
  useFormContext,
} from "react-hook-form";
import { Field, Input } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { useQuestions } from "./use-questions.tsx";

type CheckedFormProps<Typed extends FieldValues, Checked> = {
  form: UseFormReturn<Typed, unknown, Checked>;
  onSubmit: (values: Checked) => Promise<void>;
  /** The words for a failure of `onSubmit`. */
  explain: (error: unknown) => string;
  /** A question to ask first, about a value that is valid but doubtful. */
  doubt?: (values: Checked) => string | null;
  children: ReactNode;
};

function firstMessage(errors: object): string | undefined {
  if ("type" in errors && "message" in errors && typeof errors.message === "string")
    return errors.message;
  const [first] = Object.values(errors).filter(Boolean);
  return first && firstMessage(first);
}

/** A form that announces its first error, and keeps its values if sending fails. */
export function CheckedForm<Typed extends FieldValues, Checked>({
  form,
  onSubmit,
  explain,
  doubt,
  children,
}: CheckedFormProps<Typed, Checked>): ReactNode {
  const { ask, dialog } = useQuestions();
  const submit = form.handleSubmit(
    async (values) => {
      const question = doubt?.(values);
      if (question && !(await ask({ questions: [question], confirmLabel: "Keep as typed" })))
        return;
      await onSubmit(values).catch((error) => toast.error("Error", explain(error)));
    },
    (errors) => toast.error("Validation Error", firstMessage(errors)),
  );
  return (
    <FormProvider {...form}>
      <form noValidate className="grid gap-4" onSubmit={submit}>
        {children}
      </form>
      {dialog}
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
