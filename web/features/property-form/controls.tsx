import { type ComponentProps, type ReactNode, useId } from "react";
import { type FieldPath, useFormContext, useFormState } from "react-hook-form";
import { optionLabel } from "#domain/listings/options.ts";
import { Card } from "#web/ui/card.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Field, Input, Select } from "#web/ui/field.tsx";
import { type FieldName, type FormValues, LABELS } from "./values.ts";

type Path = FieldPath<FormValues>;

export function useFault(name: Path): string | undefined {
  const formState = useFormState<FormValues>({ name });
  return useFormContext<FormValues>().getFieldState(name, formState).error?.message;
}

type SectionProps = { title: string; intro?: ReactNode; children: ReactNode };

export function Section({ title, intro, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} data-section={title} className="@container p-4 sm:p-6">
      <h2 id={id} tabIndex={-1} className="text-xl outline-none">
        {title}
      </h2>
      {intro && <p className="mt-1 text-muted text-sm">{intro}</p>}
      <div className="mt-5 flex flex-col gap-5">{children}</div>
    </Card>
  );
}

/** Side by side where the section has room. */
export function Pair({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid @md:grid-cols-2 gap-x-4 gap-y-5">{children}</div>;
}

/** Screen readers skip the star, because the control already says that it is required. */
export function RequiredLabel({ children }: { children: ReactNode }): ReactNode {
  return <span className="after:text-accent after:content-['_*'_/_'']">{children}</span>;
}

type TextFieldProps = Omit<ComponentProps<"input">, "name"> & { hint?: ReactNode } & (
    | { name: FieldName; label?: string }
    | { name: Path; label: string }
  );

export function TextField({ name, label, hint, className, ...rest }: TextFieldProps): ReactNode {
  const { register } = useFormContext<FormValues>();
  const text = label ?? LABELS[name as FieldName];
  return (
    <Field
      label={rest.required ? <RequiredLabel>{text}</RequiredLabel> : text}
      hint={hint}
      error={useFault(name)}
      className={className}
    >
      <Input autoComplete="off" {...rest} {...register(name)} />
    </Field>
  );
}

type SelectFieldProps = {
  name: FieldName;
  options: readonly string[];
  /** What the empty choice is called, where there is one. */
  none?: string;
  hint?: ReactNode;
};

export function SelectField({ name, options, none, hint }: SelectFieldProps): ReactNode {
  const { register } = useFormContext<FormValues>();
  return (
    <Field label={LABELS[name]} hint={hint} error={useFault(name)}>
      <Select {...register(name)}>
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {optionLabel(option)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function CheckField({ name, hint }: { name: FieldName; hint?: ReactNode }): ReactNode {
  const { register } = useFormContext<FormValues>();
  return <Checkbox label={LABELS[name]} hint={hint} {...register(name)} />;
}
