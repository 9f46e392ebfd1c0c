import { type ReactNode, useState } from "react";
import { LIMITS } from "#domain/limits.ts";
import type { NumberFilter } from "#domain/search/filter-types.ts";
import { Field, Input } from "#web/ui/field.tsx";
import type { FieldProps } from "./choice-fields.tsx";
import { readTypedNumber } from "./typed-number.ts";

/** Text this short leaves room beside it to show how it was read. */
const SHORT_TEXT = 5;

type TextFilterProps = {
  label: string;
  placeholder: string;
  /** The filter's value, as text. */
  value: string;
  error?: string;
  className?: string;
  showsReading?: boolean;
  /** Applies the text, or answers what is wrong with it. */
  apply: (text: string) => string | undefined;
};

/** Follows the typing, so that the count does. It complains only once the typing is over. */
function TextFilter({
  label,
  placeholder,
  value,
  error,
  className,
  showsReading,
  apply,
}: TextFilterProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; refusal?: string; isLeft?: true }>();
  const isRead = showsReading && typed && !typed.refusal && typed.text.length <= SHORT_TEXT;
  return (
    <Field
      label={label}
      error={typed?.isLeft ? typed.refusal : typed ? undefined : error}
      className={className}
    >
      <div className="relative">
        <Input
          value={typed?.text ?? value}
          placeholder={placeholder}
          autoComplete="off"
          enterKeyHint="search"
          onChange={({ target }) =>
            setTyped({ text: target.value, refusal: apply(target.value.trim()) })
          }
          onBlur={() => setTyped(typed?.refusal ? { ...typed, isLeft: true } : undefined)}
        />
        {isRead && value !== typed.text && (
          <output className="pointer-events-none absolute inset-y-0 right-3 flex items-center font-medium text-bush-700 text-sm">
            {value}
          </output>
        )}
      </div>
    </Field>
  );
}

export function TypedNumberFilter({
  filter,
  value,
  onChange,
  ...field
}: FieldProps<number> & { filter: NumberFilter; placeholder: string }): ReactNode {
  function apply(text: string): string | undefined {
    const { number, refusal } = readTypedNumber(filter, text);
    onChange(number);
    return refusal;
  }
  const shown = value === undefined ? "" : filter.format.show(value);
  return <TextFilter {...field} showsReading value={shown} apply={apply} />;
}

type TypedListProps = FieldProps<string[]> & {
  placeholder: string;
  plural: string;
  maxLength: number;
  form?: { fits: (text: string) => boolean; rule: string };
  isWide: boolean;
};

/** Several values, parted by commas. */
export function TypedListFilter({
  label,
  placeholder,
  plural,
  maxLength,
  form,
  isWide,
  value = [],
  onChange,
}: TypedListProps): ReactNode {
  function refusalOf(items: string[]): string | undefined {
    if (items.length > LIMITS.searchPlaces)
      return `Choose at most ${LIMITS.searchPlaces} ${plural}`;
    if (form && !items.every(form.fits)) return `Enter ${form.rule}`;
    if (items.some(({ length }) => length > maxLength)) {
      return `Each can have at most ${maxLength} characters`;
    }
    return undefined;
  }
  function apply(text: string): string | undefined {
    const items = [...new Set(text.split(",").flatMap((item) => item.trim() || []))];
    const refusal = refusalOf(items);
    onChange(refusal ? undefined : items);
    return refusal;
  }
  return (
    <TextFilter
      label={label}
      placeholder={placeholder}
      className={isWide ? "col-span-2" : undefined}
      value={value.join(", ")}
      apply={apply}
    />
  );
}
