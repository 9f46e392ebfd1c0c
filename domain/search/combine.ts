import { LIMITS } from "#domain/limits.ts";
import { fold } from "#domain/text/fold.ts";
import { DISTRICT_REGIONS, districtNamed } from "./districts.ts";
import { placesSought, pricesAreInOrder, type Search, type SearchFilters } from "./filters.ts";

export const NO_PLACE = {
  suburb: undefined,
  city: undefined,
  district: undefined,
  regions: undefined,
  region: undefined,
  anyPlace: undefined,
  bbox: undefined,
};

/** Both lists, with each place once however it is spelt. */
export function unionOfPlaces(old: string[] = [], added: string[] = []): string[] {
  const byName = new Map([...old, ...added].map((name) => [fold(name), name]));
  return [...byName.values()].slice(-LIMITS.searchPlaces);
}

/** Lays a change over a search. Exclusions add up, and the later of a wish and a refusal wins. */
export function withFilters(search: Search, change: Search): Search {
  const { propertyType, tenure, excludePropertyType = [], excludeTenure = [] } = search;
  const { excludePropertyType: types = [], excludeTenure: tenures = [] } = change;
  return {
    ...search,
    propertyType: propertyType?.filter((type) => !types.includes(type)),
    tenure: tenure && tenures.includes(tenure) ? undefined : tenure,
    ...change,
    excludePropertyType: [
      ...new Set([
        ...excludePropertyType.filter((type) => !change.propertyType?.includes(type)),
        ...types,
      ]),
    ],
    excludeTenure: [
      ...new Set([...excludeTenure.filter((each) => each !== change.tenure), ...tenures]),
    ],
  };
}

/** What was typed outranks what it contradicts, such as an earlier place or the price's other end. */
export function withTypedFilters(search: Search, typed: Search): Search {
  const namesPlace = placesSought(typed).length > 0;
  const next = withFilters({ ...search, ...(namesPlace && NO_PLACE), q: undefined }, typed);
  return pricesAreInOrder(next)
    ? next
    : { ...next, minPrice: typed.minPrice, maxPrice: typed.maxPrice };
}

/** A form has no field for districts, so one that could shut out its suburbs or cities goes. */
export function withEnteredPlaces(
  search: Search,
  entered: Pick<Search, "suburb" | "city">,
): Search {
  const isShutOut = placesSought(entered).length > 0 && !search.anyPlace;
  return { ...search, ...entered, district: isShutOut ? [] : search.district, bbox: undefined };
}

/** It takes the place of other regions, and of their districts. */
export function withRegion(search: Search, region: string | undefined): Search {
  const district = search.district?.filter((name) => {
    const known = districtNamed(name);
    return !region || (known && DISTRICT_REGIONS[known] === region);
  });
  return { ...search, district, region, regions: undefined, bbox: undefined };
}

/** A suburb comes without its city, which as an alternative would let the whole city in. */
function withAlternative(
  search: Search,
  { suburb, city, district, region }: SearchFilters,
): Search {
  return {
    ...search,
    q: undefined,
    suburb: unionOfPlaces(search.suburb, suburb),
    city: unionOfPlaces(search.city, suburb ? [] : city),
    district: unionOfPlaces(search.district, district),
    regions: unionOfPlaces(search.regions, region ? [region] : []),
    region: undefined,
    bbox: undefined,
  };
}

/** A suggested place joins alternatives, or others of its kind. Otherwise it replaces them. */
export function withPickedPlace(search: Search, picked: SearchFilters): Search {
  if (search.anyPlace || (search.regions && picked.region)) return withAlternative(search, picked);
  const alone = withTypedFilters(search, picked);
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
