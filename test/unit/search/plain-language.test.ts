import fc from "fast-check";
import { expect, test } from "vitest";
import { searchFiltersSchema } from "#domain/search/filters-schema.ts";
import { readPlainLanguage } from "#domain/search/plain-language.ts";
import { toPhrase } from "#domain/search/words.ts";

const DISTRICT_OF = { Takapuna: "north shore", Ōtara: "south auckland" };

const PLACES = Object.entries({
  suburb: [
    "Ponsonby",
    "Grey Lynn",
    "Mount Eden",
    "St Heliers",
    "Remuera",
    "Point Chevalier",
    "Richmond",
    "Ōtāhuhu",
    "Takapuna",
    "Takapuna North",
    "Ōtara",
    "Ōtara South",
  ],
  city: ["Auckland", "Wellington", "Richmond", "Palmerston", "Palmerston North", "Nelson"],
  region: ["Auckland", "Wellington", "Tasman", "Bay of Plenty", "Hawke's Bay"],
}).flatMap(([kind, names]) =>
  names.map((name) => ({
    kind,
    name,
    inside: kind === "suburb" ? { city: "auckland", district: DISTRICT_OF[name] } : {},
    phrase: toPhrase(name),
  })),
);

test.each([
  [
    "3 bed house in Ponsonby under 1.2m",
    { beds: 3, propertyType: ["house"], suburb: ["Ponsonby"], maxPrice: 1_200_000 },
  ],
  [
    "I'm looking for a three-bedroom, 2 bath home in mt eden with a pool.",
    { beds: 3, baths: 2, suburb: ["Mount Eden"], q: "pool" },
  ],
  ["townhouses or apartments, 2+ br", { beds: 2, propertyType: ["townhouse", "apartment"] }],
  ["3-4 bedrooms 800-900k", { beds: 3, minPrice: 800_000, maxPrice: 900_000 }],
  ["more than 3 beds", { beds: 4 }],
  ["between $850,000 and $1.1 million", { minPrice: 850_000, maxPrice: 1_100_000 }],
  ["900k to 1.2m", { minPrice: 900_000, maxPrice: 1_200_000 }],
  ["1-1.5m", { minPrice: 1_000_000, maxPrice: 1_500_000 }],
  ["over 600k under a million", { minPrice: 600_000, maxPrice: 1_000_000 }],
  ["villa under 800", { maxPrice: 800_000, q: "villa" }],
  ["under $900k in Nelson", { maxPrice: 900_000, city: ["Nelson"] }],
  ["not over $900k", { maxPrice: 900_000 }],
  ["no less than 500k, not under 3 beds", { minPrice: 500_000, beds: 3 }],
  ["around 1m", { minPrice: 900_000, maxPrice: 1_100_000 }],
  ["$2m+", { minPrice: 2_000_000 }],
  ["Remuera $850k", { suburb: ["Remuera"], maxPrice: 850_000 }],
  ["freehold unit", { tenure: "freehold", propertyType: ["unit"] }],
  ["unit title", { tenure: "unit_title" }],
  ["house on a big section", { propertyType: ["house"], q: "big section" }],
  ["open homes this weekend in otahuhu", { openThisWeekend: true, suburb: ["Ōtāhuhu"] }],
  ["Ponsonby, Auckland", { suburb: ["Ponsonby"], city: ["Auckland"] }],
  ["grey lynn or Remuera, St. Heliers", { suburb: ["Grey Lynn", "Remuera", "St Heliers"] }],
  ["Palmerston North", { city: ["Palmerston North"] }],
  ["wellington region", { region: "Wellington" }],
  ["lifestyle block hawkes bay", { propertyType: ["lifestyle"], region: "Hawke's Bay" }],
  ["Richmond (Tasman)", { region: "Tasman", q: "Richmond" }],
  ["2 bed in Ponsnby", { beds: 2, q: "Ponsnby" }],
  ["3 bed/2 bath Ponsonby/Grey Lynn", { beds: 3, baths: 2, suburb: ["Ponsonby", "Grey Lynn"] }],
  ["4 beddie in Welly or palmy north", { beds: 4, city: ["Wellington", "Palmerston North"] }],
  ["Tāmaki Makaurau", { city: ["Auckland"] }],
  ["Palmerston Nth", { city: ["Palmerston North"] }],
  ["Ponsonby, Auckland 1011, New Zealand", { suburb: ["Ponsonby"], city: ["Auckland"] }],
  ["Auckland 1920 villa", { city: ["Auckland"], q: "1920 villa" }],
  ["what's for sale in Nelson?", { city: ["Nelson"] }],
  ["real estate BOP NZ", { region: "Bay of Plenty" }],
  ["homes for sale", {}],
  ["homes with pools", { q: "pool" }],
  ["villas for sale in NZ", { q: "villa" }],
  ["Pt Chev", { suburb: ["Point Chevalier"] }],
  ["built after 1990", { minYearBuilt: 1991 }],
  ["built since 2000", { minYearBuilt: 2000 }],
  ["built from 1990", { minYearBuilt: 1990 }],
  ["Built 2015 or later", { minYearBuilt: 2015 }],
  ["built in 2015 or newer, 800-900k", { minYearBuilt: 2015, minPrice: 8e5, maxPrice: 9e5 }],
  ["built 2010+ under 900", { minYearBuilt: 2010, maxPrice: 900_000 }],
  ["under 900k built since 2000 3 bed", { minYearBuilt: 2000, maxPrice: 900_000, beds: 3 }],
  ["unit newer than 2005", { minYearBuilt: 2006, propertyType: ["unit"] }],
  ["Villas", { q: "Villa" }],
  ["cheapest house in nz", { propertyType: ["house"], sort: "price_asc" }],
  ["newest in Nelson", { city: ["Nelson"], sort: "newest" }],
  ["1 bed flat in Nelson", { beds: 1, propertyType: ["apartment", "unit"], city: ["Nelson"] }],
  ["flat section", { propertyType: ["section"], q: "flat" }],
  ["fee simple under 1 mill", { tenure: "freehold", maxPrice: 1_000_000 }],
  ["x-lease sub-750 grand ono", { tenure: "cross_lease", maxPrice: 750_000 }],
  ["Remuera 2m", { suburb: ["Remuera"], maxPrice: 2_000_000 }],
  ["700,000", { maxPrice: 700_000 }],
  ["open homes on Saturday", { openThisWeekend: true }],
  ["house not in Auckland", { propertyType: ["house"], q: "not Auckland" }],
  ["3 bed on the North Shore", { beds: 3, district: ["North Shore"] }],
  ["kapiti or the Hutt", { district: ["Kāpiti Coast", "Hutt Valley"] }],
  ["sth auckland", { district: ["South Auckland"] }],
  ["Hutt Valley, Wellington", { district: ["Hutt Valley"] }],
  ["Wairarapa region", { district: ["Wairarapa"] }],
  ["Takapuna North Shore", { suburb: ["Takapuna"], district: ["North Shore"] }],
  ["Otara, South Auckland", { suburb: ["Ōtara"], district: ["South Auckland"] }],
  ["Otara South, Auckland", { suburb: ["Ōtara South"], city: ["Auckland"] }],
  ["Ponsonby or Nelson", { suburb: ["Ponsonby"], city: ["Nelson"], anyPlace: true }],
  ["Ponsonby, Auckland or Nelson", { suburb: ["Ponsonby"], city: ["Nelson"], anyPlace: true }],
  [
    "Tasman or in Central Otago",
    { regions: ["Tasman"], district: ["Central Otago"], anyPlace: true },
  ],
  ["Ponsonby or Remuera, Auckland", { suburb: ["Ponsonby", "Remuera"], city: ["Auckland"] }],
  ["no leasehold", { excludeTenure: ["leasehold"] }],
  ["not an apartment", { excludePropertyType: ["apartment"] }],
  ["no apartments or units", { excludePropertyType: ["apartment", "unit"] }],
  ["anything but flats", { excludePropertyType: ["apartment", "unit"] }],
  ["no units, sections or land", { excludePropertyType: ["unit", "section", "land"] }],
  ["I don’t want a townhouse", { excludePropertyType: ["townhouse"] }],
  ["no cross-lease/leasehold", { excludeTenure: ["cross_lease", "leasehold"] }],
  ["no units or unit title", { excludePropertyType: ["unit"], excludeTenure: ["unit_title"] }],
  ["non-leasehold unit", { excludeTenure: ["leasehold"], propertyType: ["unit"] }],
  ["no units, house", { excludePropertyType: ["unit"], propertyType: ["house"] }],
  ["no body corp townhouse", { propertyType: ["townhouse"], q: "no body corp" }],
  ["never lived in townhouse", { propertyType: ["townhouse"], q: "never lived" }],
  ["never lived in townhouses", { propertyType: ["townhouse"], q: "never lived" }],
  ["no stairs unit in Nelson", { propertyType: ["unit"], city: ["Nelson"], q: "no stairs" }],
  ["no stairs unit or townhouse", { propertyType: ["townhouse", "unit"], q: "no stairs" }],
  [
    "not too expensive house in Auckland",
    { propertyType: ["house"], city: ["Auckland"], q: "not too expensive" },
  ],
  ["no stairs in Ponsonby or Remuera", { suburb: ["Ponsonby", "Remuera"], q: "no stairs" }],
  ["No, in Nelson", { city: ["Nelson"], q: "No" }],
  ["", {}],
])("reads %j", (text, filters) => {
  expect(readPlainLanguage(text, PLACES)).toEqual(filters);
});

test.each([
  "sea views and a pool",
  "2/14 Queen St",
  "120-124 Queen St",
  "Unit 4, 12 Ponsonby Road",
  "Nelson College",
  "under 500m to the beach",
  "over 600 sqm",
  "built from 1990 to 2000",
  "built before 1990",
  "built in 1990",
  "not built after 1990",
  "built after 9999",
  "up to 3 bedrooms",
  "no ground floor apartments",
  "not a small unit or apartment",
  "no pool or apartments",
  "isn't in Nelson",
  "walk to the shore",
  "not in Auckland, Wellington or Nelson",
  "anywhere but South Auckland",
  "not open this weekend",
  "not 2 bedrooms",
  "not between 800k and 900k",
  "don't want over $900k",
  "North Shore Road",
  "outside of Nelson",
  "$650 per week",
  "3m stud",
  "20,000 sqm",
  "granny flat",
  "no pool",
  "Flat Bush",
  "indoor/outdoor flow",
  "boathouse",
  "100%",
])("leaves %j as text", (text) => {
  expect(readPlainLanguage(text, PLACES)).toEqual({ q: text });
});

test("whatever is typed, the filters are ones that search accepts", () => {
  const word = fc.constantFrom(
    ...`under over around between and to - $ 0 1 3 99 1.2 800 999999999 1,250,000 k m million a bed
      bath built after 1990 2100 house land no not or , leasehold kapiti Auckland Tasman region + ( * İ 🏠`.split(
      /\s+/,
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), fc.constantFrom(" ", ""), (words, gap) => {
      const filters = readPlainLanguage(words.join(gap), PLACES);
      expect(searchFiltersSchema.parse(filters)).toEqual(filters);
    }),
    { seed: 4, numRuns: 1500 },
  );
});
