import type { ReactNode } from "react";
import { optionLabel } from "#domain/listings/options.ts";
import { REGIONS } from "#domain/places/regions.ts";
import { withEnteredPlaces, withFilters, withRegion } from "#domain/search/combine.ts";
import type { NamedFilter } from "#domain/search/filters.ts";
import { reversedRanges } from "#domain/search/ranges.ts";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { ChoiceFilter, PlacesFilter, TypedNumberFilter } from "./filter-fields.tsx";
import { useSearchUrl } from "./use-search-url.ts";

/** The panel's control for one entry of the filter table. */
export function FilterControl({ filter }: { filter: NamedFilter }): ReactNode {
  const { search, refine } = useSearchUrl();
  if (!filter.panel) return null;
  const { label } = filter.panel;
  const set = (value: unknown): void => refine((now) => withFilters(now, { [filter.name]: value }));

  switch (filter.type) {
    case "number":
      return "choices" in filter.panel ? (
        <ChoiceFilter
          label={label}
          options={filter.panel.choices}
          optionText={(choice) =>
            filter.bound === "minimum"
              ? `${filter.format.show(choice)}+`
              : `Up to ${filter.format.show(choice)}`
          }
          value={search[filter.name]}
          onChange={set}
        />
      ) : (
        <TypedNumberFilter
          {...filter.panel}
          filter={filter}
          value={search[filter.name]}
          onChange={set}
          error={reversedRanges(search).find(({ minimum }) => minimum === filter.name)?.message}
        />
      );
    case "flag":
      return (
        <Checkbox
          label={label}
          checked={search[filter.name] ?? filter.default}
          onChange={({ target }) => set(target.checked)}
        />
      );
    case "option":
      return (
        <ChoiceFilter
          label={label}
          options={filter.options}
          optionText={optionLabel}
          value={search[filter.name]}
          onChange={set}
        />
      );
    case "options":
      return (
        <OptionBoxes
          label={label}
          options={filter.options}
          chosen={search[filter.name] ?? []}
          onChange={set}
        />
      );
    case "places":
      return (
        <div className={filter.name === "suburb" ? "col-span-2" : undefined}>
          <PlacesFilter
            {...filter.panel}
            value={search[filter.name]}
            onChange={(places) =>
              refine((now) => withEnteredPlaces(now, { [filter.name]: places }))
            }
          />
        </div>
      );
    case "place":
      return (
        <ChoiceFilter<string>
          label={label}
          options={REGIONS}
          optionText={String}
          value={search[filter.name satisfies "region"] ?? search.regions?.join(" or ")}
          onChange={(region) => refine((now) => withRegion(now, region))}
        />
      );
    default:
      return filter satisfies never;
  }
}

type OptionBoxesProps = {
  label: string;
  options: readonly string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
};

function OptionBoxes({ label, options, chosen, onChange }: OptionBoxesProps): ReactNode {
  return (
    <fieldset className="mt-5">
      <legend className="font-medium text-sm">{label}</legend>
      <div className="mt-1 grid grid-cols-2 gap-x-7 sm:flex sm:flex-wrap">
        {options.map((option) => (
          <Checkbox
            key={option}
            label={optionLabel(option)}
            checked={chosen.includes(option)}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, option] : chosen.filter((other) => other !== option),
              )
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
