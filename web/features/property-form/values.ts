import { z } from "zod";
import type { Listing, OpenHome } from "#domain/listings/listing.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { isEndOfDay } from "#domain/time/nz-time.ts";
import { toWallTime, type WallTime } from "./wall-time.ts";

const text = z.string().default("");

const openHomeRowSchema = z.object({
  date: z.string(),
  start: z.string(),
  end: z.string(),
  /** Sent back untouched unless the row is edited, since an import can hold more than a row shows. */
  saved: z.object({ start_time: z.string(), end_time: z.string().nullable() }).nullable(),
});
export type OpenHomeRow = z.infer<typeof openHomeRowSchema>;

/** The form's controls, as typed. This checks shape only: the rules are the server's schemas. */
export const formValuesSchema = z.object({
  title: text,
  description: text,
  property_type: z.string().default("house"),
  status: z.string().default("for_sale"),
  price: text,
  price_text: text,
  show_price_guide: z.boolean().default(true),
  sale_method: text,
  closes_at: z.object({ date: z.string(), time: z.string() }).default({ date: "", time: "" }),
  beds: text,
  baths: text,
  carparks: text,
  floor_sqm: text,
  land_sqm: text,
  new_build: z.boolean().default(false),
  pets_allowed: z.boolean().default(false),
  tenure: text,
  rateable_value: text,
  annual_rates: text,
  annual_levy: text,
  address_line1: text,
  suburb: text,
  city: text,
  region: text,
  postcode: text,
  /** Null until the seller places it. The server then uses the middle of the suburb. */
  pin: z.object({ lat: z.number(), lng: z.number() }).nullable().default(null),
  images: z.array(z.string()).default([]),
  highlights: z.array(z.string()).default([]),
  open_homes: z.array(openHomeRowSchema).default([]),
  video_url: text,
  tour_url: text,
  documents_url: text,
  company: text,
  license_number: text,
});
export type FormValues = z.infer<typeof formValuesSchema>;
export type FieldName = keyof FormValues;

export const BLANK_VALUES = formValuesSchema.parse({});
export const FIELD_NAMES = Object.keys(BLANK_VALUES) as FieldName[];

export const LABELS: Record<FieldName, string> = {
  title: "Title",
  description: "Description",
  property_type: "Property type",
  status: "Status",
  price: "Price",
  price_text: "Price text",
  show_price_guide: "Show a price guide",
  sale_method: "Method of sale",
  closes_at: "Closing date",
  beds: "Bedrooms",
  baths: "Bathrooms",
  carparks: "Carparks",
  floor_sqm: "Floor area (m²)",
  land_sqm: "Land area (m²)",
  new_build: "New build",
  pets_allowed: "Pets allowed",
  tenure: "Tenure",
  rateable_value: "Rateable value",
  annual_rates: "Annual rates",
  annual_levy: "Annual levy",
  address_line1: "Street address",
  suburb: "Suburb",
  city: "City",
  region: "Region",
  postcode: "Postcode",
  pin: "Map pin",
  images: "Images",
  highlights: "Key features",
  open_homes: "Open homes",
  video_url: "Video link",
  tour_url: "3D tour link",
  documents_url: "Documents link",
  company: "Company",
  license_number: "Licence number",
};

export function toOpenHomeRow({ start_time, end_time }: Omit<OpenHome, "id">): OpenHomeRow {
  const { date, time } = toWallTime(start_time);
  const end = end_time ? toWallTime(end_time).time : "";
  return { date, start: time, end, saved: { start_time, end_time } };
}

function toClosing(instant: string): WallTime {
  const wall = toWallTime(instant);
  return isEndOfDay(instant) ? { ...wall, time: "" } : wall;
}

export function toFormValues(listing: Listing): FormValues {
  const { lat, lng, location_approximate, closes_at, open_homes } = listing;
  const typed = Object.entries(listing).map(([name, value]) => [
    name,
    typeof value === "number" ? formatNumber(value) : (value ?? undefined),
  ]);
  return formValuesSchema.parse({
    ...Object.fromEntries(typed),
    closes_at: closes_at ? toClosing(closes_at) : undefined,
    pin: lat === null || lng === null || location_approximate ? null : { lat, lng },
    open_homes: open_homes.map(toOpenHomeRow),
    images: [...new Set(listing.images)],
    highlights: [...new Set(listing.highlights)],
  });
}

export function changedFields(before: FormValues, after: FormValues): FieldName[] {
  return FIELD_NAMES.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
}

const UPLOADING = "uploading:";

/** Holds a photo's place in `images` while it uploads, so that the order is the seller's. */
export function uploadPlaceholder(): string {
  return UPLOADING + crypto.randomUUID();
}

export function finishedImages(images: string[]): string[] {
  return images.filter((image) => !image.startsWith(UPLOADING));
}

/** An auction, tender or deadline sale has a date, and so can an import that states no method. */
export function hasClosingDate(saleMethod: string, { date, time }: WallTime): boolean {
  return saleMethod
    ? ["auction", "tender", "deadline"].includes(saleMethod)
    : Boolean(date || time);
}
