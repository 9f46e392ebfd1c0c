import { PROPERTY_TYPES, TENURES } from "#domain/listing-options.ts";
import { type Bbox, placesSought, type SearchFilters } from "#domain/search/filters.ts";
import { thisWeekend } from "#domain/search/weekend.ts";
import { type Phrase, phraseContains, toPhrase } from "#domain/search/words.ts";
import { TIER_RULES } from "#domain/tiers.ts";
import { addRow, keepOnly, listRows, type RowSet } from "./row-set.ts";
import { placePhrases, type Segment } from "./segment.ts";
import { keepRowsWithText } from "./word-index.ts";

type Rows = Uint32Array;

/** The rows of a segment that pass some filters, in ascending order. */
export type Selection = {
  segment: Segment;
  rows: Rows;
  /** How many more would pass, but for having no price. */
  unpriced: number;
};

/** Narrows a row set by words, and then a list of rows by one column at a time. */
export function select(
  segment: Segment,
  live: RowSet,
  filters: SearchFilters,
  now: number,
): Selection {
  const { q, propertyType, tenure, tier, beds, baths, bbox } = filters;
  const set = live.slice();
  if (q?.trim()) keepRowsWithText(segment, set, q);
  if (filters.openThisWeekend) keepOnly(set, openThisWeekend(segment, set.length, now));

  let rows = listRows(set);
  if (placesSought(filters).length > 0) {
    rows = keepAllowed(rows, segment.place, allowedPlaces(segment, filters));
  }
  if (bbox) rows = keepWithin(rows, segment, bbox);
  if (tier) rows = keepAllowed(rows, segment.rank, allowing([TIER_RULES[tier].rank]));
  if (tenure) rows = keepAllowed(rows, segment.tenure, allowing([TENURES.indexOf(tenure)]));
  if (propertyType?.length) {
    const types = propertyType.map((type) => PROPERTY_TYPES.indexOf(type));
    rows = keepAllowed(rows, segment.propertyType, allowing(types));
  }
  if (filters.excludePropertyType?.length) {
    const allowed = allowingAllBut(filters.excludePropertyType, PROPERTY_TYPES);
    rows = keepAllowed(rows, segment.propertyType, allowed);
  }
  if (filters.excludeTenure?.length) {
    rows = keepAllowed(rows, segment.tenure, allowingAllBut(filters.excludeTenure, TENURES));
  }
  if (beds) rows = keepAtLeast(rows, segment.beds, beds);
  if (baths) rows = keepAtLeast(rows, segment.baths, baths);
  if (filters.showDemoData === false) rows = keepAllowed(rows, segment.isDemo, allowing([0]));
  // Last, so that the unpriced homes it counts have passed everything else.
  return keepPriced(rows, segment, filters);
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

function allowing(values: number[]): Uint8Array {
  const allowed = new Uint8Array(256);
  for (const value of values) allowed[value] = 1;
  return allowed;
}

function allowingAllBut(excluded: string[], options: readonly string[]): Uint8Array {
  const allowed = new Uint8Array(256).fill(1);
  for (const option of excluded) allowed[options.indexOf(option)] = 0;
  return allowed;
}

function allowedPlaces(segment: Segment, filters: SearchFilters): Uint8Array {
  const suburbs = filters.suburb?.map(toPhrase) ?? [];
  const cities = filters.city?.map(toPhrase) ?? [];
  const regions = filters.regions?.map(toPhrase) ?? [];
  const onlyRegion = filters.region ? toPhrase(filters.region) : null;
  const districts = filters.district ?? [];
  const kindsGiven = [suburbs, cities, districts, regions].filter(({ length }) => length).length;
  const kindsNeeded = filters.anyPlace ? Math.min(kindsGiven, 1) : kindsGiven;
  const places = placePhrases(segment);
  const allowed = new Uint8Array(places.length);
  places.forEach(({ suburb, city, district = "", region }, place) => {
    const kindsPassed =
      +isAnyOf(suburb, suburbs) +
      +isAnyOf(city, cities) +
      +districts.includes(district) +
      +isAnyOf(region, regions);
    allowed[place] = +(
      kindsPassed >= kindsNeeded &&
      (!onlyRegion || phraseContains(region, onlyRegion))
    );
  });
  return allowed;
}

function isAnyOf(name: Phrase, wanted: Phrase[]): boolean {
  for (const part of wanted) if (phraseContains(name, part)) return true;
  return false;
}

// These compact `rows` in place. Each has its own loop, since a shared one could not inline its
// predicate, and adds up comparisons, since a branch on them would often be mispredicted.

function keepAllowed(rows: Rows, column: Uint8Array | Uint32Array, allowed: Uint8Array): Rows {
  let kept = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    rows[kept] = row;
    kept += allowed[column[row] ?? 0] ?? 0;
  }
  return rows.subarray(0, kept);
}

function keepAtLeast(rows: Rows, column: Float32Array, least: number): Rows {
  let kept = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    rows[kept] = row;
    kept += +((column[row] ?? 0) >= least);
  }
  return rows.subarray(0, kept);
}

function keepWithin(rows: Rows, segment: Segment, [west, south, east, north]: Bbox): Rows {
  const { lat: lats, lng: lngs } = segment;
  // A box across the 180th meridian holds whatever is inside either of its two sides.
  const sidesNeeded = west <= east ? 2 : 1;
  let kept = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const lat = lats[row] ?? 0;
    const lng = lngs[row] ?? 0;
    const sides = +(lng >= west) + +(lng <= east);
    rows[kept] = row;
    kept += +(sides >= sidesNeeded) & +(lat >= south) & +(lat <= north);
  }
  return rows.subarray(0, kept);
}

function keepPriced(rows: Rows, segment: Segment, filters: SearchFilters): Selection {
  if (filters.minPrice === undefined && filters.maxPrice === undefined) {
    return { segment, rows, unpriced: 0 };
  }
  const { minPrice = 0, maxPrice = Infinity, includeUnpriced } = filters;
  const { priceMin, priceMax } = segment;
  const keepsUnpriced = includeUnpriced ? 1 : 0;
  let kept = 0;
  let unpriced = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const lowest = priceMin[row] ?? 0;
    const hasNone = +Number.isNaN(lowest);
    const overlaps = +(lowest <= maxPrice) & +((priceMax[row] ?? 0) >= minPrice);
    rows[kept] = row;
    kept += overlaps | (hasNone & keepsUnpriced);
    unpriced += hasNone;
  }
  return { segment, rows: rows.subarray(0, kept), unpriced: includeUnpriced ? 0 : unpriced };
}

export function countSelected(selections: Selection[]): number {
  return selections.reduce((sum, { rows }) => sum + rows.length, 0);
}
