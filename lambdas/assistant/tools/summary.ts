import type { ListingCard } from "#domain/listings/listing.ts";
import { addressOf } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";

/** A home in brief. It takes the public view, so it cannot hold a hidden price. */
export function toSummary(listing: Omit<ListingCard, "image_count">) {
  const { id, title, property_type, price_guide, beds, baths, carparks, floor_sqm, land_sqm } =
    listing;
  return {
    id,
    title,
    address: addressOf(listing),
    city: listing.city,
    property_type,
    price: priceLabel(listing),
    price_guide,
    beds,
    baths,
    carparks,
    floor_sqm,
    land_sqm,
    is_demo: listing.is_demo,
  };
}
