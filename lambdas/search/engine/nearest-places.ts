import { distanceKm } from "#domain/places/distance.ts";
import { isSettlement, type Place } from "#domain/places/place.ts";
import type { NearbyPlace } from "#domain/routes/search.ts";
import type { SearchFilters } from "#domain/search/filters.ts";
import type { Catalogue } from "./catalogue.ts";
import { countByPlace } from "./place-index.ts";

const OFFERS = 3;

/** For a search that finds nothing in its places: the nearest towns and suburbs where it would. */
export function nearestPlaces(
  catalogue: Catalogue,
  filters: SearchFilters,
  now = Date.now(),
): NearbyPlace[] {
  const { gazetteer } = catalogue;
  const asked = filters.place?.flatMap((id) => gazetteer.byId(id) ?? []) ?? [];
  if (asked.length === 0) return [];
  const totals = countByPlace(catalogue.select({ ...filters, place: [] }, now), gazetteer);

  const overlap = (a: Place, b: Place): boolean =>
    gazetteer.isWithin(a.id, b.id) || gazetteer.isWithin(b.id, a.id);
  // Where all of a town's homes are in one suburb, the suburb says better how far away they are.
  const redundant = new Set(
    [...totals].flatMap(([id, total]) => {
      const place = gazetteer.byId(id);
      return place && isSettlement(place)
        ? place.within.filter((holder) => totals.get(holder) === total)
        : [];
    }),
  );
  const candidates = [...totals]
    .filter(([id]) => !redundant.has(id))
    .flatMap(([id, total]) => {
      const place = gazetteer.byId(id);
      if (!place || !isSettlement(place) || asked.some((from) => overlap(from, place))) return [];
      return { place, total, km: Math.min(...asked.map((from) => distanceKm(from, place))) };
    })
    .sort((a, b) => a.km - b.km);

  // A town and its own suburb would offer the same homes twice.
  const offers: typeof candidates = [];
  for (const candidate of candidates) {
    if (offers.length === OFFERS) break;
    if (!offers.some(({ place }) => overlap(place, candidate.place))) offers.push(candidate);
  }
  return offers.map(({ place, total, km }) => ({
    id: place.id,
    label: gazetteer.label(place),
    distance_km: Math.max(1, Math.round(km)),
    filters: { ...filters, place: [place.id] },
    total,
  }));
}
