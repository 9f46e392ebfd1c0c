import { ambiguityOf, missingCity } from "#domain/listings/address-faults.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { type Changes, RowError } from "./record.ts";

/** Refuses a row that two places fit. `lastResort` is the city where the address settles none. */
export function requirePlaced(listing: Listing, gazetteer: Gazetteer, lastResort = ""): Listing {
  const withCity = { ...listing, city: listing.city || lastResort };
  const fault = ambiguityOf(listing, gazetteer) ?? missingCity(withCity, gazetteer);
  if (fault) throw new RowError(fault);
  return withCity;
}

export function pinWarnings({ lat, lng }: Changes, after: Listing): string[] {
  const isKept = lat == null || lng == null || (after.lat === lat && after.lng === lng);
  return isKept ? [] : [`The position ${lat}, ${lng} does not fit the address, so it is left out`];
}
