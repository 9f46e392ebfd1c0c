import { FILTERS } from "./filter-table.ts";
import {
  compactSearch,
  FILTER_LIST,
  type NamedFilter,
  placeLists,
  type SearchFilters,
  type StoredFilters,
  usablePlaces,
} from "./filters.ts";

/** The stored value, without the places and options that no longer exist. */
function stillValid(filter: NamedFilter, stored: StoredFilters): unknown {
  switch (filter.type) {
    case "place":
      return usablePlaces([stored[filter.name] ?? ""])[0];
    case "places":
      return usablePlaces(stored[filter.name] ?? [], filter.known);
    case "option":
      return filter.options.find((option) => option === stored[filter.name]);
    case "options":
      return stored[filter.name]?.filter((option) => filter.options.includes(option));
    default:
      return stored[filter.name];
  }
}

/**
 * What a saved search asks for today. Null if it can find nothing: every place or option that one
 * of its filters asks for has gone, or it has a filter from a later version. Running it without
 * that filter would find homes that the member never asked for.
 */
export function filtersInForce(stored: StoredFilters): SearchFilters | null {
  if (Object.keys(stored).some((name) => !Object.hasOwn(FILTERS, name))) return null;
  const asked = compactSearch(stored);
  const inForce: SearchFilters = compactSearch(
    Object.fromEntries(FILTER_LIST.map((filter) => [filter.name, stillValid(filter, asked)])),
  );
  const canDoWithout = (filter: NamedFilter): boolean =>
    filter.name === "anyPlace" ||
    (filter.type === "options" && filter.excludes === true) ||
    (filter.type === "places" && asked.anyPlace === true && placeLists(inForce).length > 0);
  const lost = FILTER_LIST.filter(({ name }) => name in asked && !(name in inForce));
  return lost.every(canDoWithout) ? inForce : null;
}
