import type { Listing } from "#domain/listings/listing.ts";
import { distanceKm, isInNewZealand, type Point } from "#domain/places/distance.ts";
import type { FittingPlace } from "#domain/routes/gazetteer.ts";
import { api } from "#web/shared/api/api.ts";
import { ApiError } from "#web/shared/api/api-error.ts";
import type { FormValues } from "./values.ts";

/** The one place that fits, or the one that the seller chose. */
export function settledPlace(places: FittingPlace[], chosenId: string): FittingPlace | undefined {
  return places.length === 1 ? places[0] : places.find(({ id }) => id === chosenId);
}

/** Why the server would not keep this pin. */
export function pinDoubt(pin: Point | null, place?: FittingPlace): string | undefined {
  if (!pin) return undefined;
  if (!isInNewZealand(pin)) return "The pin is outside New Zealand. Move it, or reset it.";
  const km = place ? distanceKm(pin, place) : 0;
  if (!place || km <= place.reach_km) return undefined;
  return `The pin is ${Math.round(km)} km from ${place.name}. Move it, reset it, or change the address.`;
}

/**
 * The server takes an ambiguous address or a stray pin, and just leaves it unplaced. A seller can be
 * asked, so this refuses first, as the server refuses a bad field. An untouched address passes.
 */
export async function checkAddress(values: FormValues, saved?: Listing | null): Promise<void> {
  const { suburb, city, region, postcode, place_id, pin } = values;
  const isSamePin = !pin || (pin.lat === saved?.lat && pin.lng === saved.lng);
  if (suburb === saved?.suburb && city === saved.city && isSamePin) return;
  const query = { suburb, city, region, postcode };
  // Saving matters more than this check, so it goes ahead if the check cannot be made.
  const answer = await api("GET /api/gazetteer/location", { query }).catch(() => null);
  const places = answer?.places ?? [];
  const place = settledPlace(places, place_id);
  const isUnanswered = places.length > 1 && !place;
  const detail = isUnanswered ? "Please choose which place you mean" : pinDoubt(pin, place);
  const field = isUnanswered ? "place_id" : "pin";
  if (detail) throw new ApiError(400, detail, [{ field, detail }]);
}
