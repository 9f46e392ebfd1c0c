import { z } from "zod";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { placeKey } from "#domain/places/place.ts";
import { streetKey } from "./street.ts";

// A home is a unit, number and street in a place. It can have several listings.

export const localitySchema = z.object({
  suburb: z.string(),
  city: z.string(),
  place_id: z.string().nullable(),
});
export type Locality = z.infer<typeof localitySchema>;

export const homeSchema = localitySchema.extend({ address_line1: z.string() });
export type Home = z.infer<typeof homeSchema>;

/** Whether the seller meant this very place, and not some part of it that the gazetteer lacks. */
function isMeant({ suburb, place_id }: Locality, gazetteer: Gazetteer): boolean {
  const place = gazetteer.byId(place_id ?? "");
  return !!place && (place.kind === "suburb" || gazetteer.named(suburb).includes(place));
}

function holds(outer: Locality, inner: Locality, gazetteer: Gazetteer): boolean {
  if (!outer.place_id || !inner.place_id) return false;
  if (!gazetteer.isWithin(inner.place_id, outer.place_id)) return false;
  return placeKey(outer.suburb) === placeKey(inner.suburb) || isMeant(outer, gazetteer);
}

/** An address that gives only its town may be in any of the town's suburbs. */
export function isSameLocality(a: Locality, b: Locality, gazetteer: Gazetteer): boolean {
  if (a.place_id && b.place_id) return holds(a, b, gazetteer) || holds(b, a, gazetteer);
  return placeKey(a.suburb) === placeKey(b.suburb) && placeKey(a.city) === placeKey(b.city);
}

/** Whether two addresses could well be one home. */
export function isSameHome(a: Home, b: Home, gazetteer: Gazetteer): boolean {
  return streetKey(a) === streetKey(b) && isSameLocality(a, b, gazetteer);
}

/** Whether an edit did more to an address than respell it. */
export function hasMoved(before: Home, after: Home): boolean {
  const isSamePlace =
    placeKey(before.suburb) === placeKey(after.suburb) &&
    (placeKey(before.city) === placeKey(after.city) ||
      (before.place_id !== null && before.place_id === after.place_id));
  return !isSamePlace || streetKey(before) !== streetKey(after);
}
