import { listingSchema } from "#domain/listings/listing.ts";
import { placeAgain } from "#domain/listings/placement.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";

const placedSchema = listingSchema.pick({
  suburb: true,
  city: true,
  region: true,
  postcode: true,
  lat: true,
  lng: true,
  place_id: true,
  location_approximate: true,
});

/** A migration cannot wait for loaded data. An import of places resolves every listing again. */
export function withPlace(item: Item): Item {
  if (!item.listing) return item;
  const placed = placeAgain(placedSchema.parse(item.listing), builtInGazetteer());
  return { ...item, listing: { ...item.listing, ...placed } };
}
