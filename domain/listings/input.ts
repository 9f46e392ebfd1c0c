import { z } from "zod";
import {
  clearable,
  flag,
  imageLinkSchema,
  instant,
  line,
  oneOf,
  paragraphs,
  requiredLine,
  typedNumber,
  webLink,
} from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { parseAmount, parseArea } from "#domain/text/quantities.ts";
import { PROPERTY_TYPES, SALE_METHODS, STATUSES, TENURES } from "./options.ts";

function dollars(label: string, min: number, example: string) {
  return clearable(typedNumber(label, { min, max: LIMITS.price, example, parse: parseAmount }));
}

function count(label: string) {
  return clearable(typedNumber(label, { min: 0, max: LIMITS.rooms, whole: true, example: "3" }));
}

function area(label: string, example: string) {
  return clearable(
    typedNumber(label, { min: 0, max: LIMITS.areaSqm, whole: true, example, parse: parseArea }),
  );
}

function degrees(label: string, bound: number, example: string) {
  return clearable(
    typedNumber(label, { min: -bound, max: bound, example }).transform((value) =>
      Number(value.toFixed(7)),
    ),
  );
}

/** Null clears a flag to what a new listing has. */
function option(label: string, cleared = false) {
  return flag(label)
    .nullable()
    .transform((value) => value ?? cleared);
}

function list<Item extends z.ZodType>(noun: string, item: Item, max: number) {
  return z.preprocess(
    (value: z.input<Item>[] | null) => value ?? [],
    z
      .array(item, `The ${noun} must be a list`)
      .max(max, `A listing can have at most ${max} ${noun}`),
  );
}

const openHomeInputSchema = z
  .object(
    {
      start_time: instant("An open home's start"),
      end_time: clearable(instant("An open home's end")).optional(),
    },
    "An open home needs a start_time",
  )
  .refine(({ start_time, end_time }) => !end_time || end_time > start_time, {
    error: "An open home must end after it starts",
    path: ["end_time"],
  });

/** Every field that a seller sets. Others in a request are dropped, so the server's own stay its own. */
export const listingFieldsSchema = z.object({
  title: requiredLine("Title", LIMITS.title),
  description: clearable(paragraphs("Description", LIMITS.description)),
  property_type: oneOf("Property type", PROPERTY_TYPES),
  status: oneOf("Status", STATUSES),
  price: dollars("Price", 1, "850,000 or 850k"),
  price_text: clearable(line("Price text", LIMITS.priceText)),
  show_price_guide: option("Show price guide", true),
  sale_method: clearable(oneOf("Method of sale", SALE_METHODS)),
  closes_at: clearable(instant("Closing date")),
  auction: option("Auction"),
  beds: count("Bedrooms"),
  baths: count("Bathrooms"),
  carparks: count("Carparks"),
  floor_sqm: area("Floor area", "140"),
  land_sqm: area("Land area", "650 or 2.5ha"),
  new_build: option("New build"),
  pets_allowed: option("Pets allowed"),
  tenure: clearable(oneOf("Tenure", TENURES)),
  rateable_value: dollars("Rateable value", 0, "780,000"),
  annual_rates: dollars("Annual rates", 0, "3,200"),
  annual_levy: dollars("Annual levy", 0, "4,500"),
  address_line1: requiredLine("Street address", LIMITS.addressLine),
  suburb: requiredLine("Suburb", LIMITS.placeName),
  city: requiredLine("City", LIMITS.placeName),
  region: clearable(line("Region", LIMITS.placeName)),
  postcode: clearable(line("Postcode", LIMITS.postcode)),
  lat: degrees("Latitude", 90, "-36.85"),
  lng: degrees("Longitude", 180, "174.76"),
  images: list("photos", imageLinkSchema, LIMITS.photos),
  highlights: list(
    "key features",
    requiredLine("A key feature", LIMITS.highlight),
    LIMITS.highlights,
  ),
  open_homes: list("open homes", openHomeInputSchema, LIMITS.openHomes),
  video_url: clearable(webLink("Video link")),
  tour_url: clearable(webLink("3D tour link")),
  documents_url: clearable(webLink("Documents link")),
  external_id: clearable(line("Reference", LIMITS.externalId)),
});

export type ListingFields = z.output<typeof listingFieldsSchema>;

export const newListingSchema = listingFieldsSchema
  .partial()
  .extend(
    listingFieldsSchema.pick({ title: true, address_line1: true, suburb: true, city: true }).shape,
  );

export type NewListing = z.output<typeof newListingSchema>;

/** An absent field is kept and null clears it. */
export const listingEditSchema = listingFieldsSchema.partial().extend({
  version: z.int("version must be the number that the listing was read with"),
});
