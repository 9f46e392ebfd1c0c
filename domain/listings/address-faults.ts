import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { resolveAddress } from "#domain/places/resolve.ts";
import type { Placed } from "./placement.ts";

const either = new Intl.ListFormat("en-NZ", { type: "disjunction" });

/** Names the places that an unplaced listing could be in. Undefined unless there are several. */
export function ambiguityOf(listing: Placed, gazetteer: Gazetteer): string | undefined {
  if (listing.place_id) return undefined;
  const resolution = resolveAddress(listing, gazetteer);
  if (resolution.status !== "ambiguous") return undefined;
  const labels = resolution.candidates.map((place) => `"${gazetteer.label(place)}"`);
  return `The address could be in ${either.format(labels)}. Add its city, council or region`;
}

/** Set where the city was left out, and the rest of the address did not settle it. */
export function missingCity(listing: Placed, gazetteer: Gazetteer): string | undefined {
  return listing.city ? undefined : (ambiguityOf(listing, gazetteer) ?? "City is required");
}
