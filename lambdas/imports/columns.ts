import { fold } from "#domain/text/fold.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { quoted } from "./record.ts";

/** The headings of each field, best first. The first is the one that an export writes. */
export const HEADINGS = {
  external_id: [
    "Reference",
    "Ref",
    "Unique ID",
    "Listing ID",
    "Listing number",
    "Listing no",
    "Listing ref",
    "Property ID",
    "Agency ref",
    "Agency reference",
    "Reference number",
    "Ref no",
    "ID",
  ],
  status: ["Status", "Listing status"],
  title: ["Title", "Headline", "Heading", "Listing title", "Property title"],
  unit: ["Unit", "Unit number", "Unit no", "Flat"],
  street_number: ["Street number", "Street no", "House number"],
  address_line1: [
    "Address",
    "Street address",
    "Address line 1",
    "Address 1",
    "Street",
    "Street name",
    "Property address",
    "Full address",
  ],
  suburb: ["Suburb", "Locality"],
  city: ["City", "Town", "Town/City", "City/Town", "District"],
  region: ["Region"],
  postcode: ["Postcode", "Postal code", "Zip", "Zip code"],
  property_type: ["Property type", "Type", "Category", "Dwelling type"],
  price: ["Price", "Asking price", "Asking", "List price", "Listing price", "Sale price"],
  search_price: ["Search price", "Hidden price"],
  price_text: ["Price text", "Display price", "Price display", "Price view", "Advertised price"],
  show_price_guide: ["Show price guide"],
  sale_method: ["Method of sale", "Sale method", "Sale type", "Method"],
  closes_at: [
    "Closing date",
    "Closes",
    "Close date",
    "Auction date",
    "Tender date",
    "Deadline date",
    "Deadline",
  ],
  auction: ["Auction"],
  beds: [
    "Bedrooms",
    "Beds",
    "Bed",
    "Bedroom",
    "Bdrms",
    "BR",
    "No of bedrooms",
    "Number of bedrooms",
  ],
  baths: ["Bathrooms", "Baths", "Bath", "Bathroom", "No of bathrooms", "Number of bathrooms"],
  carparks: [
    "Carparks",
    "Carpark",
    "Parking",
    "Parking spaces",
    "Car spaces",
    "Cars",
    "Car",
    "Parks",
    "Garages",
    "Garage",
  ],
  floor_sqm: ["Floor area", "Floor size", "Floor", "House size", "Building area", "Building size"],
  land_sqm: ["Land area", "Land size", "Land", "Section size", "Site area", "Lot size"],
  new_build: ["New build", "New construction"],
  pets_allowed: ["Pets allowed", "Pets", "Pets OK", "Pet friendly"],
  tenure: ["Tenure", "Title type", "Ownership"],
  rateable_value: ["Rateable value", "RV", "CV", "GV", "Capital value", "Rating value"],
  annual_rates: ["Annual rates", "Rates", "Council rates"],
  annual_levy: [
    "Annual levy",
    "Levy",
    "Levies",
    "Body corporate",
    "Body corp",
    "Body corporate fees",
    "Body corporate levy",
  ],
  description: ["Description", "Listing description", "Property description", "Ad copy", "Body"],
  highlights: ["Features", "Key features", "Feature"],
  images: [
    "Photos",
    "Photo",
    "Image",
    "Photo URLs",
    "Photo URL",
    "Image URLs",
    "Image URL",
    "Pictures",
  ],
  open_homes: ["Open homes", "Open home", "Open home times", "Inspection times", "Inspections"],
  video_url: ["Video link", "Video"],
  tour_url: ["3D tour link", "3D tour", "Virtual tour", "Tour"],
  documents_url: ["Documents link", "Documents", "LIM", "LIM link"],
  lat: ["Latitude"],
  lng: ["Longitude", "Long", "Lon"],
  listing_page: ["Listing page"],
} as const satisfies Record<string, string[]>;

export type Field = keyof typeof HEADINGS;
export type Column = { header: string; field: Field | null; unit: string };

/** These may take several columns, such as "Photo 1" and "Photo 2". */
export const LISTS: Field[] = ["images", "highlights", "open_homes"];
const AREAS: Field[] = ["floor_sqm", "land_sqm"];
const AMOUNTS: Field[] = ["price", "search_price", "rateable_value", "annual_rates", "annual_levy"];

/** What may follow a heading: its pattern, the fields that it suits, and the unit that it states. */
const SUFFIXES: [RegExp, Field[], string][] = [
  [/ (in )?(m2|sqm|sq m|square met(re|er)s)$/, AREAS, "m2"],
  [/ (in )?(ha|hectares)$/, AREAS, "ha"],
  [/ (in )?acres$/, AREAS, "acres"],
  [/ (nzd? )?(k|000s?|thousands)$/, AMOUNTS, "k"],
  [/ (nzd? )?(m|millions?)$/, AMOUNTS, "m"],
  [/ (in )?(nzd?|pa|p a|per year|per annum)$/, AMOUNTS, ""],
  [/ ?\d+$/, LISTS, ""],
];

const squash = (text: string): string => fold(text).replaceAll(" ", "");

const KNOWN = new Map(
  (Object.entries(HEADINGS) as [Field, string[]][]).flatMap(([field, headings]) =>
    [field, ...headings].map((heading, rank) => [squash(heading), { field, rank }] as const),
  ),
);

const LONGEST_HEADING = 60;

type Heading = { field: Field; rank: number; unit: string };

function readHeading(header: string): Heading | null {
  if (header.length > LONGEST_HEADING) return null;
  return readFolded(fold(header.replace("#", " no "))) ?? readFolded(fold(header));
}

function readFolded(text: string): Heading | null {
  for (const [suffix, fields, unit] of SUFFIXES) {
    const known = suffix.test(text) && KNOWN.get(squash(text.replace(suffix, "")));
    if (known && fields.includes(known.field)) return { ...known, unit };
  }
  const known = KNOWN.get(squash(text));
  return known ? { ...known, unit: "" } : null;
}

export function isHeading(cell: string): boolean {
  return readHeading(cell) !== null;
}

/** Where two headings name one field, the better one is read and the other is ignored. */
export function readColumns(headers: string[]): Column[] {
  const headings = headers.map(readHeading);
  return headers.map((header, index) => {
    const heading = headings[index];
    if (!heading) return { header, field: null, unit: "" };
    const { field, rank, unit } = heading;
    const rivals = LISTS.includes(field)
      ? []
      : headings.filter((other) => other !== heading && other?.field === field);
    if (rivals.some((other) => other?.rank === rank && other.unit === unit)) {
      throw new Problem(400, `Two columns are headed ${quoted(header)}. Rename or remove one.`);
    }
    const isBeaten = rivals.some(
      (other) => other && (other.rank < rank || (other.rank === rank && other.unit > unit)),
    );
    return { header, field: isBeaten ? null : field, unit };
  });
}
