import { LIMITS } from "#domain/limits.ts";
import { DISTRICT_REGIONS, districtNamed } from "#domain/places/districts.ts";
import { fold } from "#domain/text/fold.ts";
import { FILTER_LIST, placesSought, type Search, type SearchFilters } from "./filters.ts";
import { reversedRanges } from "./ranges.ts";

/** Lay it over a search to remove every filter that says where. */
export const NO_PLACE: Partial<Record<keyof SearchFilters, undefined>> = Object.fromEntries(
  FILTER_LIST.filter(
    ({ name, type }) =>
      ["anyPlace", "place", "postcode"].includes(name) ||
      ["place", "places", "area"].includes(type),
  ).map(({ name }) => [name, undefined]),
);

const OPTION_FILTERS = FILTER_LIST.filter(
  (filter) => filter.type === "option" || filter.type === "options",
);

/** Both lists, with each place once however it is spelt. */
export function unionOfPlaces(old: string[] = [], added: string[] = []): string[] {
  const byName = new Map([...old, ...added].map((name) => [fold(name), name]));
  return [...byName.values()].slice(-LIMITS.searchPlaces);
}

/**
 * Lays a change over a search. Exclusions add up. An option cannot be both wanted and excluded, so
 * the change removes it from the opposite filter.
 */
export function withFilters(search: Search, change: Search): Search {
  const optionsIn = (given: Search, { name }: (typeof OPTION_FILTERS)[number]): string[] =>
    [given[name] ?? []].flat();
  const options = OPTION_FILTERS.map((filter) => {
    const excludes = "excludes" in filter;
    if (!excludes && filter.name in change) return [filter.name, change[filter.name]];
    const contradicted = OPTION_FILTERS.filter(
      (other) => other.field === filter.field && "excludes" in other !== excludes,
    ).flatMap((opposite) => optionsIn(change, opposite));
    const kept = optionsIn(search, filter).filter((option) => !contradicted.includes(option));
    const all = [...new Set([...kept, ...optionsIn(change, filter)])];
    return [filter.name, filter.type === "option" ? all[0] : all];
  });
  return { ...search, ...change, ...Object.fromEntries(options) };
}

/** What was typed replaces what it contradicts, such as an earlier place or a range's other end. */
export function withTypedFilters(search: Search, typed: Search): Search {
  const namesPlace = placesSought(typed).length > 0;
  const next = withFilters({ ...search, ...(namesPlace && NO_PLACE), q: undefined }, typed);
  for (const { minimum, maximum } of reversedRanges(next)) {
    next[minimum] = typed[minimum];
    next[maximum] = typed[maximum];
  }
  return next;
}

/** Drops the places from the search box, which could hide the entered ones. */
export function withEnteredPlaces(
  search: Search,
  entered: Pick<Search, "suburb" | "city">,
): Search {
  if (placesSought(entered).length === 0) return { ...search, ...entered, bbox: undefined };
  const district = search.anyPlace ? search.district : [];
  return { ...search, ...entered, district, place: undefined, bbox: undefined };
}

/** The region replaces the places from the search box, but for districts that lie in it. */
export function withRegion(search: Search, region: string | undefined): Search {
  const district = search.district?.filter((name) => {
    const known = districtNamed(name);
    return !region || (known && DISTRICT_REGIONS[known] === region);
  });
  const place = region ? undefined : search.place;
  return { ...search, place, district, region, regions: undefined, bbox: undefined };
}

/** A suburb's city is left out, because as an alternative it would match the whole city. */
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
