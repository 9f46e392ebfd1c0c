import { fold } from "#domain/fold.ts";
import { LIMITS } from "#domain/limits.ts";
import { pricesAreInOrder, type Search, type SearchFilters } from "#domain/search/filters.ts";

const NO_PLACE = {
  suburb: undefined,
  city: undefined,
  district: undefined,
  region: undefined,
  anyPlace: undefined,
  bbox: undefined,
};

/** Both lists, with each place once however it is spelt. */
export function unionOfPlaces(old: string[] = [], added: string[] = []): string[] {
  const byName = new Map([...old, ...added].map((name) => [fold(name), name]));
  return [...byName.values()].slice(-LIMITS.searchPlaces);
}

/** Without the types and tenures that were wanted and are now excluded, or the other way round. */
function withoutOpposites(search: Search, typed: Search): Search {
  const { propertyType, excludePropertyType, tenure, excludeTenure } = search;
  return {
    ...search,
    propertyType: propertyType?.filter((type) => !typed.excludePropertyType?.includes(type)),
    excludePropertyType: excludePropertyType?.filter((type) => !typed.propertyType?.includes(type)),
    tenure: tenure && typed.excludeTenure?.includes(tenure) ? undefined : tenure,
    excludeTenure: excludeTenure?.filter((each) => each !== typed.tenure),
  };
}

/** What was typed outranks what it contradicts, such as an earlier place or the price's other end. */
export function withTypedFilters(search: Search, typed: Search): Search {
  const namesPlace = typed.suburb || typed.city || typed.district || typed.region;
  const next = {
    ...withoutOpposites(search, typed),
    ...(namesPlace && NO_PLACE),
    q: undefined,
    ...typed,
  };
  return pricesAreInOrder(next)
    ? next
    : { ...next, minPrice: typed.minPrice, maxPrice: typed.maxPrice };
}

/** A suggested suburb, city or district joins others of its kind. Otherwise it replaces them. */
export function withPickedPlace(search: Search, picked: SearchFilters): Search {
  const alone = withTypedFilters(search, picked);
  if (search.anyPlace) return alone;
  if (search.district && picked.district) {
    return { ...alone, district: unionOfPlaces(search.district, picked.district) };
  }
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
