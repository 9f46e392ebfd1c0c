import type { Listing } from "#domain/listings/listing.ts";
import type { Catalogue } from "./catalogue.ts";
import { toEntry } from "./entry.ts";
import { firstPositions, type Position, type Scorer, scoringEach } from "./order.ts";

const SIMILAR_HOMES = 6;
const KM_PER_DEGREE = 111;

/** A difference where either side is unknown counts as `otherwise`. */
function known(difference: number, otherwise: number): number {
  return Number.isFinite(difference) ? Math.abs(difference) : otherwise;
}

/**
 * A point for each bedroom's difference, 20% in price or doubling of distance, and three for
 * another type. Prices are search prices, so a hidden one counts only as its band.
 */
function unlikeness(listing: Listing): Scorer {
  const home = toEntry(listing.id, listing.updated_at, listing);
  const kmPerDegreeEast = KM_PER_DEGREE * Math.cos((home.lat * Math.PI) / 180);
  return scoringEach((segment, row) => {
    if (segment.ids[row] === home.id) return Infinity;
    const north = ((segment.lat[row] ?? 0) - home.lat) * KM_PER_DEGREE;
    const east = ((segment.lng[row] ?? 0) - home.lng) * kmPerDegreeEast;
    const sameSuburb = segment.places[segment.place[row] ?? 0]?.[0] === listing.suburb;
    return (
      known(Math.log2(1 + Math.sqrt(north ** 2 + east ** 2)), sameSuburb ? 0 : 3) +
      known(Math.log((segment.priceMin[row] ?? 0) / home.priceMin) / Math.log(1.2), 2) +
      known((segment.beds[row] ?? 0) - home.beds, 1) +
      (segment.property_type[row] === home.property_type ? 0 : 3)
    );
  });
}

/** The likest homes in the listing's region, or in its city where that has more to choose from. */
export function similarHomes(
  catalogue: Catalogue,
  listing: Listing,
  showDemoData?: boolean,
): Position[] {
  const city = { city: [listing.city], showDemoData };
  const region = listing.region ? { region: listing.region, showDemoData } : city;
  const area = catalogue.count(region) > catalogue.count(city) ? region : city;
  return firstPositions(catalogue.select(area), unlikeness(listing), SIMILAR_HOMES);
}
