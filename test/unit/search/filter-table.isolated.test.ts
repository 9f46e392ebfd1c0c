import { expect, test, vi } from "vitest";
import { SALE_METHODS } from "#domain/listings/options.ts";
import { FILTERS } from "#domain/search/filter-table.ts";

// Four entries are added to the table, and nothing else is changed.
const land = { ...FILTERS.beds, field: "land_sqm", quantity: "land area", max: 1e6 };
const method = { ...FILTERS.excludeTenure, field: "sale_method", options: SALE_METHODS };
vi.resetModules();
vi.doMock("#domain/search/filter-table.ts", () => ({
  FILTERS: {
    ...FILTERS,
    minLand: { ...land, chip: (sqm) => `From ${sqm} m²` },
    maxLand: { ...land, bound: "maximum", chip: (sqm) => `Up to ${sqm} m²` },
    pets: { ...FILTERS.openThisWeekend, field: "pets_allowed", chip: () => "Pets" },
    excludeMethod: method,
  },
}));
const { chipsOf } = await import("#domain/search/chips.ts");
const { withTypedFilters } = await import("#domain/search/combine.ts");
const { compactSearch } = await import("#domain/search/filters.ts");
const { searchFiltersSchema } = await import("#domain/search/filters-schema.ts");
const { fromSearchParams, toSearchParams } = await import("#domain/search/url.ts");
const { catalogueOf, home, idsFound } = await import("#test/support/homes.ts");

const market = catalogueOf([
  home("small", { land_sqm: 300, pets_allowed: true, sale_method: "auction" }),
  home("large", { land_sqm: 900, sale_method: "tender" }),
  home("unstated"),
]);

test.each([
  ["minLand=900", ["large"], ["From 900 m²"]],
  ["maxLand=300", ["small"], ["Up to 300 m²"]],
  ["maxLand=899&minLand=301", [], ["From 301 m²", "Up to 899 m²"]],
  ["pets=true", ["small"], ["Pets"]],
  ["excludeMethod=auction", ["large", "unstated"], ["Not auction"]],
])("a table entry is enough for %s", (query, ids, chips) => {
  const params = new URLSearchParams(query);
  const search = fromSearchParams(params);
  expect(searchFiltersSchema.parse(Object.fromEntries(params))).toEqual(search);
  expect(String(toSearchParams(search))).toBe(query);
  expect(idsFound(market, search).sort()).toEqual(ids);
  expect(chipsOf(search).map(({ label }) => label)).toEqual(chips);
});

test("a minimum and a maximum of one quantity are kept in order", () => {
  expect(searchFiltersSchema.safeParse({ minLand: 2, maxLand: 1 }).error.issues).toMatchObject([
    { path: ["minLand"], message: expect.stringContaining("minimum land area is above") },
  ]);
  const typed = withTypedFilters({ minLand: 900, minPrice: 5 }, { maxLand: 500 });
  expect(compactSearch(typed)).toEqual({ maxLand: 500, minPrice: 5 });
});

test("chips lead with the place and end with the words", () => {
  const query = `q=pool&tier=gold&maxPrice=1m&beds=2&propertyType=unit&bbox=1,2,3,4&city=Napier&suburb=Epsom&anyPlace=true`;
  const chips = chipsOf(fromSearchParams(new URLSearchParams(query)));
  expect(chips.map(({ label, followsOr }) => (followsOr ? `or ${label}` : label)).join("; ")).toBe(
    "Epsom; or Napier; Map area; Unit; 2+ beds; Up to $1,000,000; Gold listings; “pool”",
  );
});
