import { expect, test } from "vitest";
import {
  withEnteredPlaces,
  withPickedPlace,
  withRegion,
  withTypedFilters,
} from "#domain/search/combine.ts";
import { compactSearch } from "#domain/search/filters.ts";

test.each([
  ["keeps other filters", { beds: 3, q: "pool" }, { baths: 2 }, { beds: 3, baths: 2 }],
  [
    "replaces the place",
    { city: ["Napier"], bbox: [1, 2, 3, 4] },
    { region: "Otago" },
    { region: "Otago" },
  ],
  [
    "replaces places that were alternatives",
    { suburb: ["Epsom"], city: ["Napier"], anyPlace: true },
    { district: ["Wairarapa"] },
    { district: ["Wairarapa"] },
  ],
  [
    "drops the type and tenure that it excludes",
    { propertyType: ["house", "unit"], tenure: "leasehold" },
    { excludePropertyType: ["unit"], excludeTenure: ["leasehold"] },
    { propertyType: ["house"], excludePropertyType: ["unit"], excludeTenure: ["leasehold"] },
  ],
  [
    "drops the exclusions that it asks for",
    { excludePropertyType: ["unit"], excludeTenure: ["leasehold"] },
    { propertyType: ["unit"], tenure: "leasehold" },
    { propertyType: ["unit"], tenure: "leasehold" },
  ],
  [
    "adds to the exclusions",
    { excludePropertyType: ["unit"], excludeTenure: ["leasehold"] },
    { excludePropertyType: ["land", "unit"], excludeTenure: ["cross_lease"] },
    { excludePropertyType: ["unit", "land"], excludeTenure: ["leasehold", "cross_lease"] },
  ],
  ["drops a price that it contradicts", { minPrice: 900 }, { maxPrice: 500 }, { maxPrice: 500 }],
])("a typed query %s", (_name, search, typed, expected) => {
  expect(compactSearch(withTypedFilters(search, typed))).toEqual(expected);
});

test.each([
  [
    "suburb joins a suburb of another city",
    { suburb: ["Kelburn"], city: ["Wellington"] },
    { suburb: ["Epsom"], city: ["Auckland"] },
    { suburb: ["Kelburn", "Epsom"], city: ["Wellington", "Auckland"] },
  ],
  [
    "suburb's city never shuts out an earlier suburb",
    { suburb: ["Kelburn"] },
    { suburb: ["Epsom"], city: ["Auckland"] },
    { suburb: ["Kelburn", "Epsom"] },
  ],
  [
    "suburb is held once",
    { suburb: ["otahuhu"] },
    { suburb: ["Ōtāhuhu"] },
    { suburb: ["Ōtāhuhu"] },
  ],
  [
    "city joins a city",
    { city: ["Napier"] },
    { city: ["Hastings"] },
    { city: ["Napier", "Hastings"] },
  ],
  [
    "district joins a district",
    { district: ["Wairarapa"] },
    { district: ["Hutt Valley"] },
    { district: ["Wairarapa", "Hutt Valley"] },
  ],
  [
    "suburb joins alternatives, without its city",
    { suburb: ["Epsom"], city: ["Napier"], anyPlace: true },
    { suburb: ["Kelburn"], city: ["Wellington"] },
    { suburb: ["Epsom", "Kelburn"], city: ["Napier"], anyPlace: true },
  ],
  [
    "region joins regions",
    { regions: ["Otago", "Tasman"] },
    { region: "Waikato" },
    { regions: ["Otago", "Tasman", "Waikato"] },
  ],
  ["city replaces a suburb", { suburb: ["Epsom"] }, { city: ["Napier"] }, { city: ["Napier"] }],
])("a suggested %s", (_name, search, picked, expected) => {
  expect(compactSearch(withPickedPlace(search, picked))).toEqual(expected);
});

test("an entered suburb displaces a district, unless they are alternatives", () => {
  const enter = (search) => compactSearch(withEnteredPlaces(search, { suburb: ["Ponsonby"] }));
  expect(enter({ district: ["North Shore"] })).toEqual({ suburb: ["Ponsonby"] });
  const either = { suburb: ["Epsom"], district: ["North Shore"], anyPlace: true };
  expect(enter(either)).toEqual({ ...either, suburb: ["Ponsonby"] });
});

test("a chosen region displaces other regions and their districts", () => {
  const search = { district: ["North Shore", "Wairarapa"], regions: ["Otago"], anyPlace: true };
  expect(compactSearch(withRegion(search, "Auckland"))).toEqual({
    district: ["North Shore"],
    region: "Auckland",
  });
});
