import { TIERS } from "#domain/billing/tiers.ts";
import { LIMITS } from "#domain/limits.ts";
import { optionLabel, PROPERTY_TYPES, TENURES } from "#domain/listings/options.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { DISTRICTS, districtNamed } from "./districts.ts";
import type { Filter } from "./filter-types.ts";
import { DOLLARS, wholeNumber } from "./number-formats.ts";

const PRICE = {
  quantity: "price",
  min: 0,
  max: LIMITS.price,
  format: DOLLARS,
  assistant: "In dollars",
} as const;

const ROOMS = {
  min: 0,
  max: LIMITS.rooms,
  format: wholeNumber("a number", "3"),
} as const;

const PROPERTY_TYPE = {
  label: "Property type",
  options: PROPERTY_TYPES,
  field: "property_type",
} as const;

const TENURE = { label: "Tenure", options: TENURES, field: "tenure" } as const;

const regionChip = (region: string): string => `${region} region`;
const exclusionChip = (option: string): string => `Not ${optionLabel(option).toLowerCase()}`;

/**
 * Every search filter, under the name of its parameter. A listing must pass them all, and a list
 * means any of its values. The home page loads this table, so it must not import zod.
 *
 * The engine compares an entry's `field` by itself. An entry without one needs a rule in
 * lambdas/search/engine/select.ts, which the type checker asks for.
 */
export const FILTERS = {
  /** Literal words, never read as filters. */
  q: {
    type: "text",
    label: "Search text",
    maxLength: LIMITS.searchText,
    chip: (words) => `“${words}”`,
    panel: null,
    assistant: "Words that must all be in the listing's text, such as pool. Use few",
  },
  suburb: {
    type: "places",
    label: "Suburb",
    plural: "suburbs",
    chip: String,
    panel: { label: "Suburb", placeholder: "One or several: Ponsonby, Grey Lynn" },
    assistant: "Any of these suburbs",
  },
  city: {
    type: "places",
    label: "City",
    plural: "cities",
    chip: String,
    panel: { label: "City", placeholder: "Any" },
    assistant: "Any of these cities or towns",
  },
  district: {
    type: "places",
    label: "District",
    plural: "districts",
    known: { names: DISTRICTS, named: districtNamed },
    chip: String,
    panel: null,
    assistant: "Any of these informal areas",
  },
  regions: {
    type: "places",
    label: "Region",
    plural: "regions",
    chip: regionChip,
    panel: null,
    assistant: "Any of these regions",
  },
  /** Always narrows, whatever `anyPlace` says. */
  region: {
    type: "place",
    label: "Region",
    chip: regionChip,
    panel: { label: "Region" },
    assistant: "One region that every home must be in",
  },
  anyPlace: {
    type: "flag",
    label: "anyPlace",
    default: false,
    chip: null,
    panel: null,
    assistant:
      "Makes suburb, city, district and regions alternatives. Otherwise a home must be in each",
  },
  minPrice: {
    ...PRICE,
    type: "number",
    label: "Minimum price",
    bound: "minimum",
    chip: (price) => `From ${formatDollars(price)}`,
    panel: { label: "Minimum price", placeholder: "e.g. 600k" },
  },
  maxPrice: {
    ...PRICE,
    type: "number",
    label: "Maximum price",
    bound: "maximum",
    chip: (price) => `Up to ${formatDollars(price)}`,
    panel: { label: "Maximum price", placeholder: "e.g. 1.2m" },
  },
  includeUnpriced: {
    type: "flag",
    label: "includeUnpriced",
    default: false,
    chip: () => "Including no price",
    panel: { label: "Include homes with no price" },
    assistant: "Lets homes with no price past a price limit",
  },
  beds: {
    ...ROOMS,
    type: "number",
    label: "Bedrooms",
    bound: "minimum",
    quantity: "bedroom count",
    field: "beds",
    default: 0,
    chip: (beds) => `${beds}+ beds`,
    panel: { label: "Beds", choices: [1, 2, 3, 4, 5] },
    assistant: "At least this many bedrooms",
  },
  baths: {
    ...ROOMS,
    type: "number",
    label: "Bathrooms",
    bound: "minimum",
    quantity: "bathroom count",
    field: "baths",
    default: 0,
    chip: (baths) => `${baths}+ baths`,
    panel: { label: "Baths", choices: [1, 2, 3, 4] },
    assistant: "At least this many bathrooms",
  },
  minYearBuilt: {
    type: "number",
    label: "Earliest year built",
    bound: "minimum",
    quantity: "year",
    field: "year_built",
    min: LIMITS.firstYearBuilt,
    max: LIMITS.lastYearBuilt,
    format: wholeNumber("a year", "1990"),
    chip: (year) => `Built ${year} or later`,
    panel: { label: "Built since", placeholder: "e.g. 1990" },
    assistant: "Built in this year or later. Homes whose year is not stated are left out",
  },
  propertyType: {
    ...PROPERTY_TYPE,
    type: "options",
    plural: "property types",
    chip: optionLabel,
    panel: { label: "Property type" },
    assistant: true,
  },
  excludePropertyType: {
    ...PROPERTY_TYPE,
    type: "options",
    plural: "property types",
    excludes: true,
    chip: exclusionChip,
    panel: null,
    assistant: true,
  },
  tenure: {
    ...TENURE,
    type: "option",
    chip: optionLabel,
    panel: { label: "Tenure" },
    assistant: true,
  },
  excludeTenure: {
    ...TENURE,
    type: "options",
    plural: "tenures",
    excludes: true,
    chip: exclusionChip,
    panel: null,
    assistant: "Homes whose tenure is not stated still pass",
  },
  tier: {
    type: "option",
    label: "Tier",
    options: TIERS,
    field: "tier",
    chip: (tier) => `${optionLabel(tier)} listings`,
    panel: { label: "Tier" },
    assistant: false,
  },
  /** Has an open home still to come on this Saturday or Sunday, in New Zealand. */
  openThisWeekend: {
    type: "flag",
    label: "openThisWeekend",
    default: false,
    chip: () => "Open this weekend",
    panel: { label: "Open this weekend" },
    assistant: true,
  },
  /** The panel's switch for this is a member's lasting preference, and not part of one search. */
  showDemoData: {
    type: "flag",
    label: "showDemoData",
    default: true,
    field: "is_demo",
    chip: () => "No demo listings",
    panel: null,
    assistant: false,
  },
  bbox: { type: "area", label: "bbox", chip: () => "Map area", panel: null, assistant: false },
} as const satisfies Record<string, Filter>;
