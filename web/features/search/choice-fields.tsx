import { type ReactNode, useId } from "react";
import { optionLabel } from "#domain/listings/options.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { Field, Select } from "#web/ui/field.tsx";

export type FieldProps<Value> = {
  label: string;
  value: Value | undefined;
  error?: string;
  onChange: (value: Value | undefined) => void;
};

/** How many homes each choice would find. */
type Counts = Record<string, number> | undefined;

type ChoiceProps<Value> = FieldProps<Value> & {
  options: readonly Value[];
  optionText: (option: Value) => string;
  counts?: Counts;
};

/** A typed search or a link can ask for what the list lacks, such as 7+ beds. */
function offeredBy<Value>({ options, value }: ChoiceProps<Value>): readonly Value[] {
  return value === undefined || options.includes(value) ? options : [...options, value];
}

export function ChoiceFilter<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, value, error, onChange, optionText } = props;
  const offered = offeredBy(props);
  return (
    <Field label={label} error={error}>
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

/** The same choice as a row of radio buttons, each with its count. */
export function ChoiceRow(props: ChoiceProps<number>): ReactNode {
  const { label, value, error, onChange, optionText, counts } = props;
  const name = useId();
  return (
    <fieldset className="col-span-2 min-w-0">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <div className="flex gap-1.5">
        {[undefined, ...offeredBy(props)].map((option) => {
          const count = option === undefined ? undefined : counts?.[option];
          return (
            <label
              key={option ?? "any"}
              className="relative flex h-13 min-w-0 flex-1 flex-col items-center justify-center rounded-base border border-edge font-semibold text-sm outline-bush-600 outline-offset-2 hover:border-ink has-checked:border-bush-700 has-checked:bg-bush-700 has-checked:text-white has-focus-visible:outline-2"
            >
              <input
                type="radio"
                name={name}
                className="absolute inset-0 cursor-pointer appearance-none outline-none"
                checked={option === value}
                onChange={() => onChange(option)}
              />
              {option === undefined ? "Any" : optionText(option)}
              {count !== undefined && (
                <Count count={count} className="font-normal text-xs opacity-75" />
              )}
            </label>
          );
        })}
      </div>
      {error && (
        <p role="alert" className="mt-1.5 font-medium text-accent text-sm">
          {error}
        </p>
      )}
    </fieldset>
  );
}

function Count({ count, className }: { count: number; className: string }): ReactNode {
  return (
    <span className={`relative ${className}`}>
      {" "}
      {formatNumber(count)}
      <span className="sr-only"> found</span>
    </span>
  );
}

type CountedBoxProps = {
  label: string;
  count: number | undefined;
  checked: boolean;
  className?: string;
  onChange: (checked: boolean) => void;
};

export function CountedBox({
  count,
  className = "",
  onChange,
  ...box
}: CountedBoxProps): ReactNode {
  return (
    <div className={`flex gap-1.5 ${className}`}>
      <Checkbox {...box} onChange={({ target }) => onChange(target.checked)} />
      {count !== undefined && <Count count={count} className="py-2 text-muted text-xs leading-5" />}
    </div>
  );
}

type OptionBoxesProps = {
  label: string;
  options: readonly string[];
  counts: Counts;
  chosen: string[];
  onChange: (chosen: string[]) => void;
};

export function OptionBoxes({
  label,
  options,
  counts,
  chosen,
  onChange,
}: OptionBoxesProps): ReactNode {
  return (
    <fieldset className="col-span-2 -mb-1">
      <legend className="mb-0.5 font-medium text-sm">{label}</legend>
      <div className="grid grid-cols-2 gap-x-3 @xl:@max-4xl:grid-cols-3">
        {options.map((option) => (
          <CountedBox
            key={option}
            label={optionLabel(option)}
            count={counts?.[option]}
            checked={chosen.includes(option)}
            onChange={(isChecked) =>
              onChange(
                options.filter((each) => (each === option ? isChecked : chosen.includes(each))),
              )
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
