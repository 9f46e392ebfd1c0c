import { nearest, type Point } from "./distance.ts";
import { PLACES } from "./gazetteer.ts";
import { groupBy, type Place, placeKey } from "./place.ts";

type Address = { suburb: string; city: string; region?: string | null };
export type Location = Point & { region: string; precision: Place["kind"] };

/** People give the nearest city for a place well outside it, as in "Rolleston, Christchurch". */
const HINTERLAND_KM = 50;

let byName: Map<string, Place[]> | undefined;

function named(name: string): Place[] {
  byName ??= groupBy(PLACES, (place) => placeKey(place.name));
  return byName.get(placeKey(name)) ?? [];
}

function inRegion(places: Place[], region: string): Place[] {
  return places.filter((place) => placeKey(place.region) === placeKey(region));
}

/** Of namesakes, the one in the given region, else a town before a suburb, else the larger. */
function likeliest(places: Place[], region: string): Place | undefined {
  const regional = inRegion(places, region);
  const candidates = regional.length > 0 ? regional : places;
  return candidates.find(({ kind }) => kind === "town") ?? candidates[0];
}

function findSuburb(address: Address, town: Place | undefined): Place | undefined {
  const namesakes = named(address.suburb);
  const inTown = namesakes.find(
    ({ city, region }) => city === town?.name && region === town.region,
  );
  // "Richmond, Tasman" gives a region where the city belongs.
  const found =
    inTown ??
    (town && nearest(town, namesakes, HINTERLAND_KM)) ??
    likeliest(inRegion(namesakes, address.city), "");
  if (found || town) return found;
  if (address.region) return likeliest(inRegion(namesakes, address.region), "");
  // A city that is not known could be anywhere, so only a missing one lets the suburb decide.
  return !address.city && namesakes.length === 1 ? namesakes[0] : undefined;
}

/** The middle of the address's suburb, or else of its town. */
export function locate(address: Address): Location | null {
  const town = likeliest(named(address.city), address.region ?? "");
  const suburb = findSuburb(address, town);
  const place = suburb ?? town;
  if (!place) return null;
  const { lat, lng, region } = place;
  return { lat, lng, region, precision: place === town ? "town" : "suburb" };
}
