import type { Listing } from "#domain/listings/listing.ts";
import { optionLabel } from "#domain/listings/options.ts";
import type { Cell } from "#lambdas/platform/files/csv.ts";
import { type Field, HEADINGS } from "./columns.ts";
import { writeClosingTime, writePeriod } from "./dates.ts";

type Writer = (listing: Listing, siteUrl: string) => Cell;

const label = (option: string | null): Cell => option && optionLabel(option);
const yesOrNo = (flag: boolean): Cell => (flag ? "Yes" : "No");

/** Each cell reads back as the value that it came from. */
const WRITERS = {
  external_id: (listing) => listing.external_id,
  status: (listing) => label(listing.status),
  title: (listing) => listing.title,
  address_line1: (listing) => listing.address_line1,
  suburb: (listing) => listing.suburb,
  city: (listing) => listing.city,
  region: (listing) => listing.region,
  postcode: (listing) => listing.postcode,
  property_type: (listing) => label(listing.property_type),
  // A small bare number would be taken for thousands.
  price: ({ price }) => (price !== null && price < 1000 ? `$${price}` : price),
  price_text: (listing) => listing.price_text,
  show_price_guide: (listing) => yesOrNo(listing.show_price_guide),
  sale_method: (listing) => label(listing.sale_method),
  closes_at: ({ closes_at }) => closes_at && writeClosingTime(closes_at),
  beds: (listing) => listing.beds,
  baths: (listing) => listing.baths,
  carparks: (listing) => listing.carparks,
  floor_sqm: (listing) => listing.floor_sqm,
  land_sqm: (listing) => listing.land_sqm,
  new_build: (listing) => yesOrNo(listing.new_build),
  pets_allowed: (listing) => yesOrNo(listing.pets_allowed),
  tenure: (listing) => label(listing.tenure),
  rateable_value: (listing) => listing.rateable_value,
  annual_rates: (listing) => listing.annual_rates,
  annual_levy: (listing) => listing.annual_levy,
  description: (listing) => listing.description,
  highlights: (listing) => listing.highlights.map((feature) => `• ${feature}`).join("\n"),
  images: (listing, siteUrl) =>
    listing.images.map((image) => (image.startsWith("/") ? siteUrl + image : image)).join("\n"),
  open_homes: (listing) => listing.open_homes.map(writePeriod).join("\n"),
  video_url: (listing) => listing.video_url,
  tour_url: (listing) => listing.tour_url,
  documents_url: (listing) => listing.documents_url,
  // A position that the server suggested would come back as the seller's own pin.
  lat: (listing) => (listing.location_approximate ? null : listing.lat),
  lng: (listing) => (listing.location_approximate ? null : listing.lng),
  listing_page: (listing, siteUrl) => `${siteUrl}/property/${listing.id}`,
} satisfies Partial<Record<Field, Writer>>;

export const EXPORT_HEADER = (Object.keys(WRITERS) as Field[]).map((field) => HEADINGS[field][0]);

export function exportRow(listing: Listing, siteUrl: string): Cell[] {
  return Object.values<Writer>(WRITERS).map((write) => write(listing, siteUrl));
}
