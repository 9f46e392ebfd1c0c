import { z } from "zod";
import { TIERS } from "#domain/billing/tiers.ts";
import { flag, line, oneOf, typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { PROPERTY_TYPES, TENURES } from "#domain/listings/options.ts";
import { parseAmount } from "#domain/text/quantities.ts";
import { DISTRICTS, districtNamed } from "./districts.ts";
import { PRICE_ORDER_MESSAGE, parseBbox, pricesAreInOrder, type SearchFilters } from "./filters.ts";

// Each field reads both a query string's text and a JSON body's own types.

function anyOf<Value extends z.ZodType>(label: string, value: Value) {
  return z.preprocess(
    (given: z.input<Value> | z.input<Value>[]) => (Array.isArray(given) ? given : [given]),
    z.array(value).max(LIMITS.searchPlaces, `Choose at most ${LIMITS.searchPlaces} ${label}`),
  );
}

export function typedFlag(label: string) {
  return z.preprocess(
    (value: boolean | string) => (value === "true" ? true : value === "false" ? false : value),
    flag(label),
  );
}

function price(label: string) {
  return typedNumber(label, {
    min: 0,
    max: LIMITS.price,
    example: "850,000 or 1.2m",
    parse: parseAmount,
  });
}

function rooms(label: string) {
  return typedNumber(label, { min: 0, max: LIMITS.rooms, whole: true, example: "3" });
}

/** Takes any name of a district, and gives its usual one. */
const district = line("District", LIMITS.placeName)
  .overwrite((name) => districtNamed(name) ?? name)
  .refine(districtNamed, `District must be one of ${DISTRICTS.join(", ")}`)
  .meta({ enum: DISTRICTS });

const edge = z.number();

export const bboxSchema = z.preprocess(
  (value: string | number[]) => parseBbox(String(value)),
  z.tuple([edge, edge, edge, edge], "bbox must be west,south,east,north, in degrees"),
);

export const searchTextSchema = line("Search text", LIMITS.searchText);

/** `safeExtend` it to keep the check on the order of the prices. */
export const searchFiltersSchema = z
  .object({
    q: searchTextSchema,
    suburb: anyOf("suburbs", line("Suburb", LIMITS.placeName)),
    city: anyOf("cities", line("City", LIMITS.placeName)),
    district: anyOf("districts", district),
    regions: anyOf("regions", line("Region", LIMITS.placeName)),
    region: line("Region", LIMITS.placeName),
    anyPlace: typedFlag("anyPlace"),
    minPrice: price("Minimum price"),
    maxPrice: price("Maximum price"),
    includeUnpriced: typedFlag("includeUnpriced"),
    beds: rooms("Bedrooms"),
    baths: rooms("Bathrooms"),
    propertyType: anyOf("property types", oneOf("Property type", PROPERTY_TYPES)),
    excludePropertyType: anyOf("property types", oneOf("Property type", PROPERTY_TYPES)),
    tenure: oneOf("Tenure", TENURES),
    excludeTenure: anyOf("tenures", oneOf("Tenure", TENURES)),
    tier: oneOf("Tier", TIERS),
    openThisWeekend: typedFlag("openThisWeekend"),
    showDemoData: typedFlag("showDemoData"),
    bbox: bboxSchema,
  })
  .partial()
  .refine(pricesAreInOrder, {
    error: PRICE_ORDER_MESSAGE,
    path: ["minPrice"],
  }) satisfies z.ZodType<SearchFilters>;
