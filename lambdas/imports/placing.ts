import { ambiguityOf, missingCity } from "#domain/listings/address-faults.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { type Changes, quoted, RowError } from "./record.ts";

/** Refuses a row that two places fit. `lastResort` is the city where the address settles none. */
export function requirePlaced(listing: Listing, gazetteer: Gazetteer, lastResort = ""): Listing {
  const withCity = { ...listing, city: listing.city || lastResort };
  const fault = ambiguityOf(listing, gazetteer) ?? missingCity(withCity, gazetteer);
  if (fault) throw new RowError(fault);
  return withCity;
}

/** Where the row gives an address that cannot be placed, or a position that does not fit it. */
export function placeWarnings({ suburb, lat, lng }: Changes, after: Listing): string[] {
  const isPinKept = lat == null || lng == null || (after.lat === lat && after.lng === lng);
  const warnings = isPinKept
    ? []
    : [`The position ${lat}, ${lng} does not fit the address, so it is left out`];
  if (suburb && !after.place_id && after.lat === null) {
    const address = quoted(`${after.suburb}, ${after.city}`);
    warnings.push(`${address} is not a place that we know in New Zealand, so the home has no pin`);
  }
  return warnings;
}
