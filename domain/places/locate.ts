import { builtInGazetteer } from "./built-in.ts";
import type { Point } from "./distance.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { approximatePin } from "./pins.ts";
import { type Address, resolveAddress } from "./resolve.ts";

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

export function cityOf(suburb: string, region?: string | null): string | undefined {
  const resolution = resolveAddress({ suburb, region }, builtInGazetteer());
  return (resolution.status === "found" && resolution.place.city) || undefined;
}
