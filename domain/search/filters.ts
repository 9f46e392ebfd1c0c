import type { Tier } from "#domain/billing/tiers.ts";
import type { PropertyType, Tenure } from "#domain/listings/options.ts";

// Free of zod, so that the home page can load it. The schema is in filters-schema.ts.

export const SORTS = ["featured", "newest", "price_asc", "price_desc"] as const;
export type Sort = (typeof SORTS)[number];

/** A west edge greater than the east edge crosses the 180th meridian, as the Chathams need. */
export type Bbox = [west: number, south: number, east: number, north: number];

/** A listing must pass every filter. A list means any of its values. */
export type SearchFilters = {
  /** Literal words, never read as filters. */
  q?: string;
  suburb?: string[];
  city?: string[];
  district?: string[];
  regions?: string[];
  /** Always narrows, whatever `anyPlace` says. */
  region?: string;
  /** A home need pass only one of `suburb`, `city`, `district` and `regions`. */
  anyPlace?: boolean;
  minPrice?: number;
  maxPrice?: number;
  /** Lets homes with no price through a price filter. */
  includeUnpriced?: boolean;
  /** At least this many. */
  beds?: number;
  /** At least this many. */
  baths?: number;
  propertyType?: PropertyType[];
  excludePropertyType?: PropertyType[];
  tenure?: Tenure;
  /** A home whose tenure is not stated passes. */
  excludeTenure?: Tenure[];
  tier?: Tier;
  /** Has an open home still to come on this Saturday or Sunday, in New Zealand. */
  openThisWeekend?: boolean;
  /** Demo listings show unless this is false. */
  showDemoData?: boolean;
  bbox?: Bbox;
};

export type Search = SearchFilters & { sort?: Sort };

export const PRICE_ORDER_MESSAGE =
  "The minimum price is above the maximum. Lower the minimum or raise the maximum.";

export function pricesAreInOrder({ minPrice, maxPrice }: SearchFilters): boolean {
  return minPrice === undefined || maxPrice === undefined || minPrice <= maxPrice;
}

const DEFAULTS: Partial<Record<string, unknown>> = {
  sort: "featured",
  showDemoData: true,
  anyPlace: false,
  includeUnpriced: false,
  openThisWeekend: false,
  beds: 0,
  baths: 0,
} satisfies Search;

/** The lists that `anyPlace` applies to, where given. Narrowest first. */
export function placeLists({
  suburb = [],
  city = [],
  district = [],
  regions = [],
}: SearchFilters): string[][] {
  return [suburb, city, district, regions].filter(({ length }) => length > 0);
}

/** Drops what is blank, a default or without effect, so that equal searches look equal. */
export function compactSearch<Given extends Search>(search: Given): Given {
  const anyPlace = search.anyPlace && placeLists(search).length > 1;
  const kept = Object.entries({ ...search, anyPlace }).filter(
    ([name, value]) => value != null && String(value).trim() !== "" && value !== DEFAULTS[name],
  );
  return Object.fromEntries(kept) as Given;
}

/** Whether anything narrows the results. A sort does not. */
export function hasFilters({ sort, ...filters }: Search): boolean {
  return Object.keys(compactSearch(filters)).length > 0;
}

/** The places that sum up a search: all of them if they are alternatives, else the narrowest. */
export function placesSought(filters: SearchFilters): string[] {
  const lists = placeLists(filters);
  if (lists.length === 0) return filters.region ? [filters.region] : [];
  return filters.anyPlace ? lists.flat() : (lists[0] ?? []);
}

/** From "west,south,east,north". A map that has been panned round the world is brought back. */
export function parseBbox(text: string): Bbox | null {
  const edges = text.split(",").map((edge) => (edge.trim() ? Number(edge) : Number.NaN));
  if (edges.length !== 4 || !edges.every(Number.isFinite)) return null;
  const [west, south, east, north] = edges as Bbox;
  if (south > north) return null;
  if (east - west >= 360) return [-180, south, 180, north];
  return [wrapLongitude(west), south, wrapLongitude(east), north];
}

export function wrapLongitude(lng: number): number {
  return Math.abs(lng) <= 180 ? lng : lng - 360 * Math.round(lng / 360);
}
