import { distanceKm } from "#domain/places/distance.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import type { Place } from "#domain/places/place.ts";
import { resolveAddress } from "#domain/places/resolve.ts";
import { rowsEqualTo } from "./column-index.ts";
import { listRows, type RowSet } from "./row-set.ts";
import type { Address, Segment } from "./segment.ts";

// A segment stores each listing's own place, and nothing of what holds it. That is looked up here,
// so a new gazetteer needs no rebuild of the catalogue.

/** The numbers of the segment's addresses that are within each place. */
type PlaceIndex = { gazetteer: Gazetteer; addresses: Map<string, number[]> };

const indexes = new WeakMap<Segment, PlaceIndex>();

/** A listing has no known place until it is migrated or placed again, or if its address fits two. */
function candidatesFor([suburb, city, region, placeId]: Address, gazetteer: Gazetteer): Place[] {
  const stored = gazetteer.byId(placeId);
  if (stored) return [stored];
  const resolution = resolveAddress({ suburb, city, region: region || null }, gazetteer);
  if (resolution.status === "found") return [resolution.place];
  return resolution.status === "ambiguous" ? resolution.candidates : [];
}

const OUTSKIRTS_KM = 20;

/** Albert Town is a hamlet in its own right, but a seller who gives Wānaka as its city means it. */
function townNamed(city: string, place: Place, gazetteer: Gazetteer): string[] {
  if (place.kind !== "town" || place.size > 1) return [];
  return gazetteer
    .named(city)
    .filter((town) => town.kind === "town" && town !== place)
    .filter((town) => distanceKm(town, place) <= OUTSKIRTS_KM)
    .map(({ id }) => id);
}

/** The ids of the places that the address is surely in. */
function holdersOf(address: Address, gazetteer: Gazetteer): string[] {
  const [first, ...others] = candidatesFor(address, gazetteer);
  if (!first) return [];
  const ids = [...new Set([first.id, ...first.within, ...townNamed(address[1], first, gazetteer)])];
  return ids.filter((id) => others.every((other) => gazetteer.isWithin(other.id, id)));
}

function addressesByPlace(segment: Segment, gazetteer: Gazetteer): Map<string, number[]> {
  const known = indexes.get(segment);
  if (known?.gazetteer === gazetteer) return known.addresses;
  const addresses = new Map<string, number[]>();
  segment.places.forEach((address, number) => {
    for (const id of holdersOf(address, gazetteer)) {
      const held = addresses.get(id);
      if (held) held.push(number);
      else addresses.set(id, [number]);
    }
  });
  indexes.set(segment, { gazetteer, addresses });
  return addresses;
}

/** The rows in any of the places, at any depth. */
export function rowsWithin(segment: Segment, gazetteer: Gazetteer, ids: string[]): RowSet {
  const addresses = addressesByPlace(segment, gazetteer);
  return rowsEqualTo(
    segment.place,
    ids.flatMap((id) => addresses.get(id) ?? []),
  );
}

/** How many of the rows have each of the segment's addresses. */
export function countByAddress(segment: Segment, set: RowSet): Uint32Array {
  const counts = new Uint32Array(segment.places.length);
  for (const row of listRows(set)) {
    const address = segment.place[row] ?? 0;
    counts[address] = (counts[address] ?? 0) + 1;
  }
  return counts;
}

/** How many of the selected homes are within each place. A place with none is left out. */
export function countByPlace(
  selections: { segment: Segment; set: RowSet }[],
  gazetteer: Gazetteer,
): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { segment, set } of selections) {
    const counts = countByAddress(segment, set);
    for (const [id, addresses] of addressesByPlace(segment, gazetteer)) {
      const count = addresses.reduce((sum, address) => sum + (counts[address] ?? 0), 0);
      if (count > 0) totals.set(id, (totals.get(id) ?? 0) + count);
    }
  }
  return totals;
}
