import { optionLabel } from "#domain/listings/options.ts";
import type { Search, SearchFilters } from "#domain/search/filters.ts";
import { formatDollars } from "#domain/text/quantities.ts";

export type Chip = {
  label: string;
  removal: SearchFilters;
  /** A place that is as good as the one before it. */
  followsOr?: boolean;
};

const regionLabel = (region: string): string => `${region} region`;

const notLabel = (option: string): string => `Not ${optionLabel(option).toLowerCase()}`;

/** Each filter in words, with the change that would remove it. */
export function chipsOf(search: Search): Chip[] {
  function one<Name extends keyof SearchFilters>(
    name: Name,
    label: (value: NonNullable<Search[Name]>) => string,
  ): Chip[] {
    const value = search[name];
    return value == null ? [] : [{ label: label(value), removal: { [name]: undefined } }];
  }
  function each(
    name:
      | "suburb"
      | "city"
      | "district"
      | "regions"
      | "propertyType"
      | "excludePropertyType"
      | "excludeTenure",
    label: (value: string) => string,
  ): Chip[] {
    const values: string[] = search[name] ?? [];
    return values.map((value) => ({
      label: label(value),
      removal: { [name]: values.filter((other) => other !== value) },
    }));
  }
  const places = [
    ...each("suburb", String),
    ...each("city", String),
    ...each("district", String),
    ...each("regions", regionLabel),
  ];
  return [
    ...places.map((chip, i) => ({ ...chip, followsOr: search.anyPlace && i > 0 })),
    ...one("region", regionLabel),
    ...one("bbox", () => "Map area"),
    ...each("propertyType", optionLabel),
    ...each("excludePropertyType", notLabel),
    ...one("beds", (beds) => `${beds}+ beds`),
    ...one("baths", (baths) => `${baths}+ baths`),
    ...one("minPrice", (price) => `From ${formatDollars(price)}`),
    ...one("maxPrice", (price) => `Up to ${formatDollars(price)}`),
    ...one("includeUnpriced", () => "Including no price"),
    ...one("tenure", optionLabel),
    ...each("excludeTenure", notLabel),
    ...one("tier", (tier) => `${optionLabel(tier)} listings`),
    ...one("openThisWeekend", () => "Open this weekend"),
    ...one("showDemoData", () => "No demo listings"),
    ...one("q", (q) => `“${q}”`),
  ];
}
