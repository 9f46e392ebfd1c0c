import type { Filter } from "./filter-types.ts";
import {
  type FilterName,
  filtersStartingWith,
  type SearchFilters,
  type StoredFilters,
} from "./filters.ts";

export type Chip = {
  label: string;
  removal: SearchFilters;
  /** Set on a place that is an alternative to the one before it. */
  followsOr?: boolean;
};

/** Places, the kind of home and its rooms come first, and the words last. */
const IN_ORDER = filtersStartingWith([
  "suburb",
  "city",
  "district",
  "regions",
  "region",
  "bbox",
  "propertyType",
  "excludePropertyType",
  "beds",
  "baths",
]).sort((a, b) => Number(a.type === "text") - Number(b.type === "text"));

function chipsFor(filter: Filter & { name: FilterName }, value: unknown): Chip[] {
  const { name, type } = filter;
  // The table's types tie each `chip` to its filter's value, which a loop cannot show.
  const chip = filter.chip as ((value: unknown) => string) | null;
  if (!chip || value == null) return [];
  if (!Array.isArray(value) || type === "area") {
    return [{ label: chip(value), removal: { [name]: undefined } }];
  }
  return value.map((each) => ({
    label: chip(each),
    removal: { [name]: value.filter((other) => other !== each) },
  }));
}

/** Each filter in words, with the change that would remove it. */
export function chipsOf(filters: StoredFilters): Chip[] {
  const chipsWhere = (isPlaces: boolean): Chip[] =>
    IN_ORDER.filter(({ type }) => (type === "places") === isPlaces).flatMap((filter) =>
      chipsFor(filter, filters[filter.name]),
    );
  return [
    ...chipsWhere(true).map((chip, i) => ({ ...chip, followsOr: filters.anyPlace && i > 0 })),
    ...chipsWhere(false),
  ];
}
