import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { optionLabel } from "#domain/listing-options.ts";
import { formatDollars } from "#domain/quantities.ts";
import type { Search, SearchFilters } from "#domain/search/filters.ts";
import { withoutFilters } from "./combine.ts";
import { useSearchUrl } from "./use-search-url.ts";

type Chip = { label: string; removal: SearchFilters };

function chipsOf(search: Search): Chip[] {
  function one<Name extends keyof SearchFilters>(
    name: Name,
    label: (value: NonNullable<Search[Name]>) => string,
  ): Chip[] {
    const value = search[name];
    return value == null ? [] : [{ label: label(value), removal: { [name]: undefined } }];
  }
  function each(
    name: "suburb" | "city" | "propertyType",
    label: (value: string) => string,
  ): Chip[] {
    const values: string[] = search[name] ?? [];
    return values.map((value) => ({
      label: label(value),
      removal: { [name]: values.filter((other) => other !== value) },
    }));
  }
  return [
    ...each("suburb", String),
    ...each("city", String),
    ...one("region", (region) => `${region} region`),
    ...one("bbox", () => "Map area"),
    ...each("propertyType", optionLabel),
    ...one("beds", (beds) => `${beds}+ beds`),
    ...one("baths", (baths) => `${baths}+ baths`),
    ...one("minPrice", (price) => `From ${formatDollars(price)}`),
    ...one("maxPrice", (price) => `Up to ${formatDollars(price)}`),
    ...one("includeUnpriced", () => "Including no price"),
    ...one("tenure", optionLabel),
    ...one("tier", (tier) => `${optionLabel(tier)} listings`),
    ...one("openThisWeekend", () => "Open this weekend"),
    ...one("showDemoData", () => "No demo listings"),
    ...one("q", (q) => `“${q}”`),
  ];
}

/** Every filter in force, each of which a press removes. */
export function Chips({
  withClear,
  onEmptied,
}: {
  withClear: boolean;
  onEmptied: () => void;
}): ReactNode {
  const { search, isMap, refine } = useSearchUrl();
  const list = useRef<HTMLUListElement>(null);
  const chips = chipsOf(search);
  if (chips.length === 0) {
    // Holds the row's place, or the first chip would push the map from under the pointer.
    return (
      isMap && <p className="mt-4 text-muted text-sm leading-9">Move the map to search an area.</p>
    );
  }

  function remove({ removal }: Chip, index: number): void {
    // The pressed chip is about to go, and focus must not go with it.
    const buttons = list.current?.querySelectorAll("button");
    if (chips.length === 1) onEmptied();
    else buttons?.[index === chips.length - 1 ? index - 1 : index + 1]?.focus();
    refine(removal);
  }

  return (
    <ul ref={list} aria-label="Active filters" className="mt-4 flex flex-wrap items-center gap-2">
      {chips.map((chip, index) => (
        <li key={Object.keys(chip.removal) + chip.label} className="max-w-full">
          <button
            type="button"
            aria-label={`Remove ${chip.label}`}
            className="flex min-h-9 max-w-full items-center gap-1.5 rounded-full bg-bush-100 pr-2.5 pl-3.5 font-medium text-bush-900 text-sm hover:bg-bush-200"
            onClick={() => remove(chip, index)}
          >
            <span className="truncate">{chip.label}</span>
            <X aria-hidden className="size-4 shrink-0" />
          </button>
        </li>
      ))}
      {withClear && (
        <li>
          <button
            type="button"
            className="link min-h-9 px-2 text-sm"
            onClick={() => {
              onEmptied();
              refine(withoutFilters);
            }}
          >
            Clear all
          </button>
        </li>
      )}
    </ul>
  );
}
