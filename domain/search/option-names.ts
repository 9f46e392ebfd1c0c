import type { PropertyType, Tenure } from "#domain/listings/options.ts";

// What buyers call each type and tenure, as patterns. A name comes before any that it contains.

export const TYPE_NAMES: [PropertyType, string][] = [
  ["townhouse", "town ?houses?|terraced? houses?"],
  ["lifestyle", "lifestyle (?:blocks?|property|properties|sections?)|lifestyle"],
  ["apartment", "apartments?|apts?"],
  ["house", "houses?"],
  ["unit", "units?"],
  ["section", "sections?"],
  ["land", "(?:bare |vacant )?land"],
];

export const FLATS: PropertyType[] = ["apartment", "unit"];

export const TENURE_NAMES: [Tenure, string][] = [
  ["cross_lease", "(?:cross|x)[ -]?leases?"],
  ["unit_title", "unit[ -]titles?"],
  ["leasehold", "leaseholds?"],
  ["freehold", "freehold|fee simple"],
];
