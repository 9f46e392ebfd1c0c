import { nearest, type Point } from "./distance.ts";
import { PLACES } from "./gazetteer.ts";
import { groupBy, type Place, placeKey } from "./place.ts";
import { REGIONS } from "./regions.ts";

type Address = { suburb: string; city: string; region?: string | null };
export type Location = Point & { region: string; precision: Place["kind"] };

/** People give the nearest city for a place well outside it, as in "Rolleston, Christchurch". */
const HINTERLAND_KM = 50;

let byName: Map<string, Place[]> | undefined;

function named(name: string): Place[] {
  byName ??= groupBy(PLACES, (place) => placeKey(place.name));
  // Ōhope and Ōhope Beach are one place.
  return byName.get(placeKey(name)) ?? byName.get(placeKey(`${name} Beach`)) ?? [];
}

function inRegion(places: Place[], region: string): Place[] {
  return places.filter((place) => placeKey(place.region) === placeKey(region));
}

/**
 * Chooses between places of one name. It prefers the given region, then a town, then the largest.
 */
function likeliest(places: Place[], region: string): Place | undefined {
  const regional = inRegion(places, region);
  const candidates = regional.length > 0 ? regional : places;
  return candidates.find(({ kind }) => kind === "town") ?? candidates[0];
}

/**
 * The city may name a suburb, unless it is also a region's name. "Northland" means the region, not
 * the suburb of Wellington.
 */
function findTown({ city, region }: Address): Place | undefined {
  const isRegion = REGIONS.some((name) => placeKey(name) === placeKey(city));
  return likeliest(
    named(city).filter(({ kind }) => kind === "town" || !isRegion),
    region ?? "",
  );
}

function findSuburb({ suburb, city, region }: Address, town?: Place): Place | undefined {
  const namesakes = named(suburb);
  // People also give a region for the city, as in "Wānaka, Otago".
  const [inCityAsRegion] = inRegion(namesakes, city);
  if (town) {
    const inTown = inRegion(namesakes, town.region).find((place) => place.city === town.name);
    return inTown ?? nearest(town, namesakes, HINTERLAND_KM) ?? inCityAsRegion;
  }
  // An unknown city could be anywhere, so the suburb alone is trusted only if no city is given.
  if (!city && !region && namesakes.length === 1) return namesakes[0];
  return inCityAsRegion ?? inRegion(namesakes, region ?? "")[0];
}

/** The middle of the address's suburb, or else of its town. */
export function locate(address: Address): Location | null {
  const town = findTown(address);
  const place = findSuburb(address, town) ?? town;
  if (!place) return null;
  const { lat, lng, region } = place;
  return { lat, lng, region, precision: place === town ? "town" : "suburb" };
}

/** The town that a suburb belongs to. Undefined where it is unknown, or could be in several. */
export function cityOf(suburb: string, region?: string | null): string | undefined {
  const namesakes = region ? inRegion(named(suburb), region) : named(suburb);
  const [city, another] = new Set(namesakes.map((place) => place.city));
  return another ? undefined : city;
}
