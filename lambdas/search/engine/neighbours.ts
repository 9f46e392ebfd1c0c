import type { Listing } from "#domain/listings/listing.ts";
import { isSettlement } from "#domain/places/place.ts";
import type { SearchFilters } from "#domain/search/filters.ts";
import { FEWEST_NEIGHBOURS } from "#domain/trust/low-price.ts";
import type { Catalogue } from "./catalogue.ts";
import { listRows } from "./row-set.ts";

function pricesOf(catalogue: Catalogue, filters: SearchFilters, exceptId: string): number[] {
  return catalogue.select(filters).flatMap(({ segment, set }) =>
    Array.from(listRows(set))
      .filter((row) => segment.ids[row] !== exceptId)
      .map((row) => segment.priceMin[row] ?? Number.NaN)
      .filter(Number.isFinite),
  );
}

/**
 * The prices of homes of the same type and size in the listing's suburb or, where that has too few,
 * its town. They are search prices, so a hidden one counts only as its band.
 */
export function neighbourPrices(catalogue: Catalogue, listing: Listing): number[] {
  const { gazetteer } = catalogue;
  const { id, property_type, beds, suburb, city } = listing;
  const place = gazetteer.byId(listing.place_id ?? "");
  const own =
    place && isSettlement(place) ? { place: [place.id] } : { suburb: [suburb], city: [city] };
  const alike = {
    propertyType: [property_type],
    ...(beds && { maxBeds: beds + 1 }),
  };
  const nearest = pricesOf(catalogue, { ...own, ...alike }, id);
  if (nearest.length >= FEWEST_NEIGHBOURS) return nearest;
  return pricesOf(catalogue, { city: [place?.city ?? city], ...alike }, id);
}
