import type { FittingPlace } from "#domain/routes/gazetteer.ts";
import type { Point } from "./distance.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { approximatePin, reachKm } from "./pins.ts";
import { type Address, cityOf, resolveAddress } from "./resolve.ts";

type Location = Point & { region: string; precision: "suburb" | "town" };

/** The middle of the address's suburb, or else of its town. */
export function locate(address: Address, gazetteer: Gazetteer): Location | null {
  const resolution = resolveAddress(address, gazetteer);
  if (resolution.status !== "found") return null;
  const { place, isSuburb } = resolution;
  const pin = approximatePin(place, gazetteer);
  const isOwnTown = place.kind === "town" && gazetteer.named(address.city ?? "").includes(place);
  const precision = isSuburb && !isOwnTown ? "suburb" : "town";
  return pin && place.region ? { ...pin, region: place.region, precision } : null;
}

/** The place that an address is in, or all those that it could be in. */
export function fittingPlaces(address: Address, gazetteer: Gazetteer): FittingPlace[] {
  const resolution = resolveAddress(address, gazetteer);
  if (resolution.status !== "found" && resolution.status !== "ambiguous") return [];
  const places = resolution.status === "found" ? [resolution.place] : resolution.candidates;
  return places.map((place) => ({
    id: place.id,
    name: place.name,
    label: gazetteer.label(place),
    city: cityOf(place),
    region: place.region ?? "",
    lat: place.lat,
    lng: place.lng,
    is_suburb: resolution.isSuburb,
    reach_km: reachKm(place, gazetteer),
  }));
}
