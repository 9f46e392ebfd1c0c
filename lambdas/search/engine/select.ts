import { TIER_RULES } from "#domain/billing/tiers.ts";
import {
  PROPERTY_TYPES,
  type PropertyType,
  TENURES,
  type Tenure,
} from "#domain/listings/options.ts";
import { type Bbox, placeLists, placesSought, type SearchFilters } from "#domain/search/filters.ts";
import { thisWeekend } from "#domain/search/weekend.ts";
import { type Phrase, phraseContains, toPhrase } from "#domain/search/words.ts";
import { type Column, type Range, rowsEqualTo, rowsInRanges } from "./column-index.ts";
import { addAll, addRow, countRows, keepOnly, type RowSet, removeAll } from "./row-set.ts";
import { placePhrases, type Segment } from "./segment.ts";
import { keepRowsWithText } from "./word-index.ts";

/** The rows of a segment that pass some filters. */
export type Selection = {
  segment: Segment;
  set: RowSet;
  /** How many more would pass, but for having no price. */
  unpriced: number;
};

/** Each filter gives a row set, and a row must be in them all. */
export function select(
  segment: Segment,
  live: RowSet,
  filters: SearchFilters,
  now: number,
): Selection {
  const { q, propertyType, tenure, tier, beds, baths, bbox } = filters;
  const { excludePropertyType, excludeTenure } = filters;
  const ofTypes = (types: PropertyType[]): RowSet =>
    rowsEqualTo(
      segment.propertyType,
      types.map((type) => PROPERTY_TYPES.indexOf(type)),
    );
  const ofTenures = (tenures: Tenure[]): RowSet =>
    rowsEqualTo(
      segment.tenure,
      tenures.map((each) => TENURES.indexOf(each)),
    );

  const set = live.slice();
  if (q?.trim()) keepRowsWithText(segment, set, q);
  if (filters.openThisWeekend) keepOnly(set, openThisWeekend(segment, set.length, now));
  if (placesSought(filters).length > 0) {
    keepOnly(set, rowsEqualTo(segment.place, allowedPlaces(segment, filters)));
  }
  if (bbox) keepWithin(set, segment, bbox);
  if (tier) keepOnly(set, rowsEqualTo(segment.rank, [TIER_RULES[tier].rank]));
  if (tenure) keepOnly(set, ofTenures([tenure]));
  if (excludeTenure?.length) removeAll(set, ofTenures(excludeTenure));
  if (propertyType?.length) keepOnly(set, ofTypes(propertyType));
  if (excludePropertyType?.length) removeAll(set, ofTypes(excludePropertyType));
  if (beds) keepBetween(set, segment.beds, beds, Infinity);
  if (baths) keepBetween(set, segment.baths, baths, Infinity);
  if (filters.showDemoData === false) keepOnly(set, rowsEqualTo(segment.isDemo, [0]));
  // Last, so that the unpriced homes it counts have passed everything else.
  const unpriced = keepPriced(set, segment, filters);
  return { segment, set, unpriced };
}

function openThisWeekend({ openHomes }: Segment, setLength: number, now: number): RowSet {
  const weekend = thisWeekend(now);
  const set = new Uint32Array(setLength);
  for (let i = 0; i < openHomes.length; i += 3) {
    const start = openHomes[i + 1] ?? 0;
    const end = openHomes[i + 2] ?? 0;
    if (start >= weekend.start && start < weekend.end && end > now) addRow(set, openHomes[i] ?? 0);
  }
  return set;
}

function allowedPlaces(segment: Segment, filters: SearchFilters): number[] {
  const suburbs = filters.suburb?.map(toPhrase) ?? [];
  const cities = filters.city?.map(toPhrase) ?? [];
  const regions = filters.regions?.map(toPhrase) ?? [];
  const onlyRegion = filters.region ? toPhrase(filters.region) : null;
  const districts = filters.district ?? [];
  const kindsGiven = placeLists(filters).length;
  const kindsNeeded = filters.anyPlace ? Math.min(kindsGiven, 1) : kindsGiven;
  const allowed: number[] = [];
  placePhrases(segment).forEach(({ suburb, city, district = "", region }, place) => {
    const kindsPassed =
      +isAnyOf(suburb, suburbs) +
      +isAnyOf(city, cities) +
      +districts.includes(district) +
      +isAnyOf(region, regions);
    if (kindsPassed >= kindsNeeded && (!onlyRegion || phraseContains(region, onlyRegion))) {
      allowed.push(place);
    }
  });
  return allowed;
}

function isAnyOf(name: Phrase, wanted: Phrase[]): boolean {
  for (const part of wanted) if (phraseContains(name, part)) return true;
  return false;
}

function keepBetween(set: RowSet, column: Column, least: number, most: number): void {
  keepOnly(set, rowsInRanges(column, [[least, most]]));
}

function keepWithin(set: RowSet, { lat, lng }: Segment, [west, south, east, north]: Bbox): void {
  keepBetween(set, lat, south, north);
  // A box across the 180th meridian holds whatever is inside either of its two sides.
  const sides: Range[] =
    west <= east
      ? [[west, east]]
      : [
          [west, Infinity],
          [-Infinity, east],
        ];
  keepOnly(set, rowsInRanges(lng, sides));
}

/** Answers how many rows it left out for having no price. */
function keepPriced(set: RowSet, { priceMin, priceMax }: Segment, filters: SearchFilters): number {
  const { minPrice, maxPrice, includeUnpriced } = filters;
  if (minPrice === undefined && maxPrice === undefined) return 0;
  const unpriced = set.slice();
  removeAll(unpriced, rowsInRanges(priceMin, [[-Infinity, Infinity]]));
  if (minPrice !== undefined) keepBetween(set, priceMax, minPrice, Infinity);
  if (maxPrice !== undefined) keepBetween(set, priceMin, -Infinity, maxPrice);
  if (!includeUnpriced) return countRows(unpriced);
  addAll(set, unpriced);
  return 0;
}

export function countSelected(selections: Selection[]): number {
  return selections.reduce((sum, { set }) => sum + countRows(set), 0);
}
