import { z } from "zod";
import { TIERS } from "#domain/billing/tiers.ts";
import { PROPERTY_TYPES, SALE_METHODS, STATUSES, TENURES } from "./options.ts";

// What is stored and answered. These check shape only: the limits on input are in listing-input.ts,
// so that tightening one never makes a stored listing unreadable.

const text = z.string().nullable();
const number = z.number().nullable();
const time = z.string().meta({ format: "date-time" });

const openHomeSchema = z.object({ id: z.string(), start_time: time, end_time: time.nullable() });
export type OpenHome = z.infer<typeof openHomeSchema>;

export const nearbySchoolSchema = z.object({
  name: z.string(),
  type: z.string(),
  distance: z.number(),
  lat: z.number(),
  lng: z.number(),
});
export type NearbySchool = z.infer<typeof nearbySchoolSchema>;

const agencySchema = z.object({ company: text, license_number: text });
export type Agency = z.infer<typeof agencySchema>;

export const listingSchema = z.object({
  id: z.string(),
  user_id: z.string(),
  title: z.string(),
  description: text,
  property_type: z.enum(PROPERTY_TYPES),
  status: z.enum(STATUSES),
  price: number,
  price_text: text,
  show_price_guide: z.boolean(),
  sale_method: z.enum(SALE_METHODS).nullable(),
  closes_at: time.nullable(),
  auction: z.boolean(),
  beds: number,
  baths: number,
  carparks: number,
  floor_sqm: number,
  land_sqm: number,
  new_build: z.boolean(),
  pets_allowed: z.boolean(),
  tenure: z.enum(TENURES).nullable(),
  rateable_value: number,
  annual_rates: number,
  annual_levy: number,
  address_line1: z.string(),
  suburb: z.string(),
  city: z.string(),
  region: text,
  postcode: text,
  lat: number,
  lng: number,
  location_approximate: z.boolean(),
  images: z.array(z.string()),
  highlights: z.array(z.string()),
  open_homes: z.array(openHomeSchema),
  video_url: text,
  tour_url: text,
  documents_url: text,
  external_id: text,
  tier: z.enum(TIERS),
  featured_until: time.nullable(),
  /** Copied from an agent's profile, so that a page of cards needs no profile reads. */
  agency: agencySchema.nullable(),
  /** Set while it is taken down or, `with_account`, while its seller is suspended or leaving. */
  moderation: z
    .object({ reason: z.string(), at: time, with_account: z.literal(true).optional() })
    .nullable(),
  price_history: z.array(z.object({ price: z.number(), at: time })),
  /** Stored for demo listings only. The rest are worked out from the schools directory. */
  nearby_schools: z.array(nearbySchoolSchema),
  is_demo: z.boolean(),
  /** Counts the seller's edits. */
  version: z.number(),
  created_at: time,
  /** The seller's last edit. */
  updated_at: time,
  /** When it first went on sale. */
  listed_at: time.nullable(),
});
export type Listing = z.infer<typeof listingSchema>;

export const ownListingSchema = listingSchema.extend({ views_count: z.number() });
export type OwnListing = z.infer<typeof ownListingSchema>;

export const publicListingSchema = listingSchema
  .omit({ show_price_guide: true, external_id: true, moderation: true, version: true })
  .extend({ price_guide: z.object({ min: z.number(), max: z.number() }).nullable() });
export type PublicListing = z.infer<typeof publicListingSchema>;

/** A listing in a list. `images` holds the cover alone. */
export const listingCardSchema = publicListingSchema
  .omit({
    description: true,
    highlights: true,
    nearby_schools: true,
    price_history: true,
    rateable_value: true,
    annual_rates: true,
    annual_levy: true,
    video_url: true,
    tour_url: true,
    documents_url: true,
  })
  .extend({ image_count: z.number() });
export type ListingCard = z.infer<typeof listingCardSchema>;
