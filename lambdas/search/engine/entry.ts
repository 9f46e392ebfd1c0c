import type { z } from "zod";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { listingSchema } from "#domain/listings/listing.ts";
import { PROPERTY_TYPES, TENURES } from "#domain/listings/options.ts";
import { openHomeEnd } from "#domain/listings/views.ts";
import { advertisedPrice, searchPrice } from "#domain/prices/price.ts";
import { northing } from "./mercator.ts";
import type { ColumnName, PlaceNames } from "./segment.ts";

/** The fields that a catalogue is built from. */
export const indexedListingSchema = listingSchema.pick({
  title: true,
  description: true,
  address_line1: true,
  suburb: true,
  city: true,
  region: true,
  property_type: true,
  tenure: true,
  tier: true,
  price: true,
  price_text: true,
  beds: true,
  baths: true,
  lat: true,
  lng: true,
  open_homes: true,
  is_demo: true,
  featured_until: true,
  created_at: true,
});
export type IndexedListing = z.infer<typeof indexedListingSchema>;

/** A listing as it stood at `changed_at`. `listing` is null where search must not show it. */
export type Revision = { id: string; changed_at: string; listing: IndexedListing | null };

export type Entry = Record<Exclude<ColumnName, "place">, number> & {
  id: string;
  place: PlaceNames;
  openHomes: [start: number, end: number][];
};

/** An absent number is NaN, which fails every comparison. A hidden price goes no further than here. */
export function toEntry(id: string, changedAt: string, listing: IndexedListing): Entry {
  const price = searchPrice(listing);
  return {
    id,
    changedAt: Date.parse(changedAt),
    createdAt: Date.parse(listing.created_at),
    featuredUntil: Date.parse(listing.featured_until ?? ""),
    rank: TIER_RULES[listing.tier].rank,
    propertyType: PROPERTY_TYPES.indexOf(listing.property_type),
    tenure: listing.tenure ? TENURES.indexOf(listing.tenure) : TENURES.length,
    isDemo: Number(listing.is_demo),
    priceMin: price?.min ?? Number.NaN,
    priceMax: price?.max ?? Number.NaN,
    priceIsShown: Number(advertisedPrice(listing) !== null),
    beds: listing.beds ?? Number.NaN,
    baths: listing.baths ?? Number.NaN,
    lat: listing.lat ?? Number.NaN,
    lng: listing.lng ?? Number.NaN,
    northing: northing(listing.lat ?? Number.NaN),
    place: [listing.suburb, listing.city, listing.region ?? ""],
    openHomes: listing.open_homes.map((openHome) => [
      Date.parse(openHome.start_time),
      Date.parse(openHomeEnd(openHome)),
    ]),
  };
}

export function searchableText(listing: IndexedListing): string {
  const { title, description, address_line1, suburb, city, region } = listing;
  return [title, description, address_line1, suburb, city, region].join(" ");
}
