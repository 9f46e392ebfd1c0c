import { TIERS } from "#domain/billing/tiers.ts";
import { LIMITS } from "#domain/limits.ts";
import { PROPERTY_TYPES, TENURES } from "#domain/listings/options.ts";
import { parseAmount } from "#domain/text/quantities.ts";
import { districtNamed } from "./districts.ts";
import { compactSearch, parseBbox, type Search, SORTS } from "./filters.ts";

/** The parameters of both a page's address and `GET /api/properties`, in a fixed order. */
export function toSearchParams(search: Search): URLSearchParams {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(compactSearch(search))) {
    const values = Array.isArray(value) && name !== "bbox" ? value : [value];
    for (const each of values) params.append(name, String(each));
  }
  params.sort();
  return params;
}

/** Leaves out what it cannot read, so that a mangled link still opens a page of homes. */
export function fromSearchParams(params: URLSearchParams): Search {
  const text = (name: string): string => params.get(name)?.trim() ?? "";
  const all = (name: string): string[] => [
    ...new Set(params.getAll(name).flatMap((value) => value.trim() || [])),
  ];
  const places = (name: string): string[] =>
    all(name)
      .filter((place) => place.length <= LIMITS.placeName)
      .slice(0, LIMITS.searchPlaces);
  const price = (name: string): number | undefined => {
    const amount = parseAmount(text(name));
    return amount !== null && amount <= LIMITS.price ? amount : undefined;
  };
  const rooms = (name: string): number | undefined =>
    /^\d{1,2}$/.test(text(name)) ? Number(text(name)) : undefined;

  return compactSearch({
    q: text("q").slice(0, LIMITS.searchText),
    suburb: places("suburb"),
    city: places("city"),
    district: [...new Set(all("district").flatMap((name) => districtNamed(name) ?? []))],
    regions: places("regions"),
    region: places("region")[0],
    anyPlace: text("anyPlace") === "true",
    minPrice: price("minPrice"),
    maxPrice: price("maxPrice"),
    includeUnpriced: text("includeUnpriced") === "true",
    beds: rooms("beds"),
    baths: rooms("baths"),
    propertyType: PROPERTY_TYPES.filter((type) => all("propertyType").includes(type)),
    excludePropertyType: PROPERTY_TYPES.filter((type) => all("excludePropertyType").includes(type)),
    tenure: TENURES.find((tenure) => tenure === text("tenure")),
    excludeTenure: TENURES.filter((tenure) => all("excludeTenure").includes(tenure)),
    tier: TIERS.find((tier) => tier === text("tier")),
    openThisWeekend: text("openThisWeekend") === "true",
    showDemoData: text("showDemoData") !== "false",
    bbox: parseBbox(text("bbox")) ?? undefined,
    sort: SORTS.find((sort) => sort === text("sort")),
  });
}
