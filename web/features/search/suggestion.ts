import { LIMITS } from "#domain/limits.ts";
import type { PlaceChoice } from "#domain/routes/search.ts";
import { NO_PLACE, withPickedPlace } from "#domain/search/combine.ts";
import type { Search } from "#domain/search/filters.ts";

/**
 * Buyers collect suburbs, so a suburb joins the places already chosen, except those that hold it.
 * A larger place replaces them.
 */
export function withSuggestion(search: Search, { id, kind, within, filters }: PlaceChoice): Search {
  if (id === null) return withPickedPlace({ ...search, place: undefined }, filters);
  const others = kind === "suburb" ? (search.place ?? []) : [];
  const kept = others.filter((other) => other !== id && !within.includes(other));
  return { ...search, ...NO_PLACE, q: undefined, place: [...kept, id].slice(-LIMITS.searchPlaces) };
}
