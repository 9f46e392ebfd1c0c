import { PROPERTY_TYPES, TENURES } from "#domain/listing-options.ts";
import type { Bbox, SearchFilters } from "#domain/search/filters.ts";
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
  const { q, suburb, city, region, propertyType, tenure, tier, beds, baths, bbox } = filters;
  const set = live.slice();
  if (q?.trim()) keepRowsWithText(segment, set, q);
  if (filters.openThisWeekend) keepOnly(set, openThisWeekend(segment, set.length, now));

  let rows = listRows(set);
  if (suburb?.length || city?.length || region) {
    rows = keepAllowed(rows, segment.place, allowedPlaces(segment, filters));
  }
  if (bbox) rows = keepWithin(rows, segment, bbox);
  if (tier) rows = keepAllowed(rows, segment.rank, allowing([TIER_RULES[tier].rank]));
  if (tenure) rows = keepAllowed(rows, segment.tenure, allowing([TENURES.indexOf(tenure)]));
  if (propertyType?.length) {
    const types = propertyType.map((type) => PROPERTY_TYPES.indexOf(type));
    rows = keepAllowed(rows, segment.propertyType, allowing(types));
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

function allowedPlaces(segment: Segment, filters: SearchFilters): Uint8Array {
  const suburbs = filters.suburb?.map(toPhrase) ?? [];
  const cities = filters.city?.map(toPhrase) ?? [];
  const regions = filters.region ? [toPhrase(filters.region)] : [];
  const passes = (name: Phrase, wanted: Phrase[]): boolean =>
    wanted.length === 0 || wanted.some((part) => phraseContains(name, part));
  return new Uint8Array(
    placePhrases(segment).map(({ suburb, city, region }) =>
      Number(passes(suburb, suburbs) && passes(city, cities) && passes(region, regions)),
    ),
  );
}

// These compact `rows` in place. Each has its own loop, since a shared one that called a predicate
// could not be inlined.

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
    if ((column[row] ?? 0) >= least) rows[kept++] = row;
  }
  return rows.subarray(0, kept);
}

function keepWithin(rows: Rows, segment: Segment, [west, south, east, north]: Bbox): Rows {
  let kept = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const lat = segment.lat[row] ?? 0;
    const lng = segment.lng[row] ?? 0;
    const across = west <= east ? lng >= west && lng <= east : lng >= west || lng <= east;
    if (across && lat >= south && lat <= north) rows[kept++] = row;
  }
  return rows.subarray(0, kept);
}

function keepPriced(rows: Rows, segment: Segment, filters: SearchFilters): Selection {
  if (filters.minPrice === undefined && filters.maxPrice === undefined) {
    return { segment, rows, unpriced: 0 };
  }
  const { minPrice = 0, maxPrice = Infinity, includeUnpriced } = filters;
  const { priceMin, priceMax } = segment;
  let kept = 0;
  let unpriced = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] ?? 0;
    const lowest = priceMin[row] ?? 0;
    if (!Number.isNaN(lowest)) {
      if (lowest <= maxPrice && (priceMax[row] ?? 0) >= minPrice) rows[kept++] = row;
    } else if (includeUnpriced) rows[kept++] = row;
    else unpriced++;
  }
  return { segment, rows: rows.subarray(0, kept), unpriced };
}

export function countSelected(selections: Selection[]): number {
  return selections.reduce((sum, { rows }) => sum + rows.length, 0);
}
