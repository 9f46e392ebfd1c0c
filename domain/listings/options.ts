// Kept apart from the schemas so that a page can list the options without loading zod.

export const PROPERTY_TYPES = [
  "house",
  "apartment",
  "townhouse",
  "unit",
  "lifestyle",
  "section",
  "land",
] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];

export const STATUSES = ["for_sale", "under_contract", "sold", "draft", "withdrawn"] as const;
export type Status = (typeof STATUSES)[number];

export const SALE_METHODS = [
  "asking_price",
  "negotiation",
  "auction",
  "tender",
  "deadline",
] as const;
export type SaleMethod = (typeof SALE_METHODS)[number];

export const TENURES = ["freehold", "cross_lease", "unit_title", "leasehold"] as const;
export type Tenure = (typeof TENURES)[number];

/** "under_contract" reads "Under contract". */
export function optionLabel(option: string): string {
  return option.charAt(0).toUpperCase() + option.slice(1).replaceAll("_", " ");
}
