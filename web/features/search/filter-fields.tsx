import { type ComponentProps, type ReactNode, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import { unionOfPlaces } from "#domain/search/combine.ts";
import type { NumberFilter } from "#domain/search/filter-types.ts";
import { Field, Input, Select } from "#web/ui/field.tsx";

type TextFilterProps = Pick<ComponentProps<"input">, "placeholder"> & {
  label: string;
  /** The filter in force, as text. */
  value: string;
  error?: string;
  /** Applies the text, or answers what is wrong with it. */
  apply: (text: string) => string | undefined;
};

/** Applies on Enter or on leaving, so that "1.2m" is never searched as "1" on the way. */
function TextFilter({ label, value, error, apply, placeholder }: TextFilterProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; error?: string }>();

  function commit(): void {
    if (!draft) return;
    const refusal = apply(draft.text.trim());
    setDraft(refusal ? { ...draft, error: refusal } : undefined);
  }

  return (
    <Field label={label} error={draft?.error ?? error}>
      <Input
        value={draft?.text ?? value}
        placeholder={placeholder}
        autoComplete="off"
        enterKeyHint="done"
        onChange={({ target }) => setDraft({ text: target.value })}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
    </Field>
  );
}

type FilterProps<Value> = {
  label: string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
};

export function TypedNumberFilter({
  filter: { format, min, max },
  value,
  onChange,
  ...field
}: FilterProps<number> & { filter: NumberFilter; placeholder: string; error?: string }): ReactNode {
  function apply(text: string): string | undefined {
    const number = text ? format.parse(text) : undefined;
    if (number === null || (number && format.whole && !Number.isInteger(number))) {
      return `Enter ${format.noun} such as ${format.panelExample ?? format.example}`;
    }
    if (number !== undefined && number < min) return `Enter at least ${format.show(min)}`;
    if (number !== undefined && number > max) return `Enter at most ${format.show(max)}`;
    onChange(number);
    return undefined;
  }
  return (
    <TextFilter {...field} value={value === undefined ? "" : format.show(value)} apply={apply} />
  );
}

export function PlacesFilter({
  value = [],
  onChange,
  ...field
}: FilterProps<string[]> & { placeholder: string }): ReactNode {
  function apply(text: string): string | undefined {
    const names = text.split(",").flatMap((name) => name.trim() || []);
    if (names.length > LIMITS.searchPlaces) return `Choose at most ${LIMITS.searchPlaces} places`;
    if (names.some((name) => name.length > LIMITS.placeName)) {
      return `A place name can have at most ${LIMITS.placeName} characters`;
    }
    onChange(unionOfPlaces(names));
    return undefined;
  }
  return <TextFilter {...field} value={value.join(", ")} apply={apply} />;
}

export function ChoiceFilter<Value extends string | number>({
  label,
  value,
  onChange,
  options,
  optionText,
}: FilterProps<Value> & {
  options: readonly Value[];
  optionText: (option: Value) => string;
}): ReactNode {
  // A typed query or a link can ask for what the list lacks, such as 7+ beds.
  const offered = value === undefined || options.includes(value) ? options : [...options, value];
  return (
    <Field label={label}>
      <Select
        value={value ?? ""}
        onChange={({ target }) => onChange(offered.find((each) => String(each) === target.value))}
      >
        <option value="">Any</option>
        {offered.map((option) => (
          <option key={option} value={option}>
            {optionText(option)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
