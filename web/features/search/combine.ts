import { fold } from "#domain/fold.ts";
import { LIMITS } from "#domain/limits.ts";
import { pricesAreInOrder, type Search, type SearchFilters } from "#domain/search/filters.ts";

const NO_PLACE = { suburb: undefined, city: undefined, region: undefined, bbox: undefined };

/** Both lists, with each place once however it is spelt. */
export function unionOfPlaces(old: string[] = [], added: string[] = []): string[] {
  const byName = new Map([...old, ...added].map((name) => [fold(name), name]));
  return [...byName.values()].slice(-LIMITS.searchPlaces);
}

/** What was typed outranks what it contradicts: an earlier place, or the other end of the price. */
export function withTypedFilters(search: Search, typed: Search): Search {
  const namesPlace = typed.suburb || typed.city || typed.region;
  const next = { ...search, ...(namesPlace && NO_PLACE), q: undefined, ...typed };
  return pricesAreInOrder(next)
    ? next
    : { ...next, minPrice: typed.minPrice, maxPrice: typed.maxPrice };
}

/** A suggested suburb joins other suburbs, and a city other cities. Otherwise it replaces them. */
export function withPickedPlace(search: Search, picked: SearchFilters): Search {
  const alone = withTypedFilters(search, picked);
  const city = search.city && picked.city && unionOfPlaces(search.city, picked.city);
  if (search.suburb && picked.suburb) {
    return {
      ...alone,
      suburb: unionOfPlaces(search.suburb, picked.suburb),
      city,
      region: undefined,
    };
  }
  return city && !search.suburb && !picked.suburb ? { ...alone, city, region: undefined } : alone;
}

/** The order is not a filter, so it stays. */
export function withoutFilters({ sort }: Search): Search {
  return { sort };
}
