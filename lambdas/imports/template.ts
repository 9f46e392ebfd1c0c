import { FIELD_NAMES, type FieldName } from "#domain/listings/fields.ts";
import { HEADINGS } from "#domain/listings/import-columns.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { type Cell, csvDownload } from "#lambdas/platform/files/csv.ts";

/** The example is a draft, so buyers do not see it if the seller leaves it in the file. */
const EXAMPLE: Partial<Record<FieldName, Cell>> = {
  external_id: "EXAMPLE-1",
  status: "Draft",
  title: "Example: replace this row with your own",
  address_line1: "2/39 Example Street",
  suburb: "Ponsonby",
  city: "Auckland",
  postcode: "1011",
  property_type: "Townhouse",
  price: "$1,250,000",
  price_text: "Deadline Sale",
  sale_method: "Deadline",
  closes_at: "30/4/2027 4pm",
  beds: 3,
  baths: 2,
  carparks: 1,
  floor_sqm: "140m²",
  land_sqm: "310m²",
  new_build: "No",
  pets_allowed: "Yes",
  tenure: "Cross lease",
  rateable_value: "$1,180,000",
  annual_rates: "$3,900",
  annual_levy: null,
  description: "A sunny townhouse, a short walk from the shops.",
  highlights: "Heat pump; Double glazing; North-facing deck",
  images: null,
  open_homes: "17/4/2027 1pm to 1:30pm; 18/4/2027 11am to 11:30am",
  video_url: null,
  tour_url: null,
  documents_url: null,
  lat: null,
  lng: null,
};

/** Few sellers need these, though an import reads them. */
const LEFT_OUT: FieldName[] = ["region", "show_price_guide", "auction"];

/** A field with no example comes last, with an empty cell. */
const COLUMNS = [...new Set([...(Object.keys(EXAMPLE) as FieldName[]), ...FIELD_NAMES])].filter(
  (name) => !LEFT_OUT.includes(name),
);

export const getImportTemplate: Handler<"GET /api/import-template"> = async () =>
  csvDownload("listings-template.csv", [
    COLUMNS.map((name) => HEADINGS[name][0]),
    COLUMNS.map((name) => EXAMPLE[name] ?? null),
  ]);
