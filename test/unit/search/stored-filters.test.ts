import fc from "fast-check";
import { expect, test } from "vitest";
import { filtersInForce } from "#domain/search/stored-filters.ts";
import { catalogueOf, home, idsFound } from "#test/support/homes.ts";
import { anySearch, listingFields } from "#test/support/search-arbitraries.ts";

test.each([
  [{ district: ["Gone"], beds: 2 }, null],
  [{ district: ["Gone"], city: ["Napier"] }, null],
  [{ district: ["Gone"], city: ["Napier"], anyPlace: true }, { city: ["Napier"] }],
  [{ district: ["Gone"], suburb: ["x".repeat(101)], anyPlace: true }, null],
  [{ district: ["Gone", "Kapiti"] }, { district: ["Kāpiti Coast"] }],
  [{ region: "x".repeat(101) }, null],
  [{ propertyType: ["castle"] }, null],
  [{ propertyType: ["castle", "unit"] }, { propertyType: ["unit"] }],
  [{ tier: "diamond" }, null],
  [{ excludeTenure: ["feudal"], beds: 2 }, { beds: 2 }],
  [{ maxPrice: 5e9 }, { maxPrice: 5e9 }],
  [{ nearVolcano: true, beds: 2 }, null],
  [{}, {}],
])("the stored filters %j now mean %j", (stored, expected) => {
  expect(filtersInForce(stored)).toEqual(expected);
});

test("filters that are still valid find what they always did", () => {
  const listings = fc.sample(listingFields(Date.now()), { seed: 4, numRuns: 80 });
  const market = catalogueOf(listings.map((fields, i) => home(`h${i}`, fields)));
  fc.assert(
    fc.property(anySearch, ({ sort, ...filters }) => {
      const inForce = filtersInForce(filters);
      expect(inForce ? idsFound(market, inForce) : []).toEqual(idsFound(market, filters));
    }),
    { seed: 4, numRuns: 300 },
  );
});
