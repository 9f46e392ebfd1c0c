import fc from "fast-check";
import { expect, test } from "vitest";
import { searchFiltersSchema } from "#domain/search/filters-schema.ts";
import { AREA_NAMES } from "#domain/search/sentence/area-names.ts";
import { Grammar } from "#domain/search/sentence/patterns.ts";
import { interpret } from "#domain/search/sentence/read.ts";
import { anyMarket, read } from "#test/support/sentences.ts";

test.each([
  [
    "3 bed house in Ponsonby under 1.2m",
    { beds: 3, propertyType: ["house"], place: ["Ponsonby"], maxPrice: 1_200_000 },
  ],
  [
    "I'm looking for a three-bedroom, 2 bath home in mt eden with a pool.",
    { beds: 3, baths: 2, place: ["Mount Eden"], words: ["pool"] },
  ],
  ["townhouses or apartments, 2+ br", { beds: 2, propertyType: ["townhouse", "apartment"] }],
  ["3-4 bedrooms 800-900k", { beds: 3, maxBeds: 4, minPrice: 800_000, maxPrice: 900_000 }],
  ["more than 3 beds", { beds: 4 }],
  ["between $850,000 and $1.1 million", { minPrice: 850_000, maxPrice: 1_100_000 }],
  ["900k to 1.2m", { minPrice: 900_000, maxPrice: 1_200_000 }],
  ["1-1.5m", { minPrice: 1_000_000, maxPrice: 1_500_000 }],
  ["over 600k under a million", { minPrice: 600_000, maxPrice: 1_000_000 }],
  ["villa under 800", { maxPrice: 800_000, words: ["villa"] }],
  ["under $900k in Nelson", { maxPrice: 900_000, place: ["Nelson"] }],
  ["not over $900k", { maxPrice: 900_000 }],
  ["no less than 500k, not under 3 beds", { minPrice: 500_000, beds: 3 }],
  ["around 1m", { minPrice: 900_000, maxPrice: 1_100_000 }],
  ["$2m+", { minPrice: 2_000_000 }],
  ["Remuera $850k", { place: ["Remuera"], maxPrice: 850_000 }],
  ["freehold unit", { tenure: "freehold", propertyType: ["unit"] }],
  ["unit title", { tenure: "unit_title" }],
  ["house on a big section", { propertyType: ["house"], words: ["big section"] }],
  ["open homes this weekend in otahuhu", { openThisWeekend: true, place: ["Ōtāhuhu"] }],
  ["Ponsonby, Auckland", { place: ["Ponsonby"] }],
  ["grey lynn or Remuera, St. Heliers", { place: ["Grey Lynn", "Remuera", "St Heliers"] }],
  ["Palmerston North", { place: ["Palmerston North"] }],
  ["wellington region", { place: ["Wellington"] }],
  ["lifestyle block hawkes bay", { propertyType: ["lifestyle"], place: ["Hawke's Bay"] }],
  ["Richmond (Tasman)", { place: ["Richmond"] }],
  ["2 bed in Ponsnby", { beds: 2, place: ["Ponsonby"] }],
  ["3 bed/2 bath Ponsonby/Grey Lynn", { beds: 3, baths: 2, place: ["Ponsonby", "Grey Lynn"] }],
  ["4 beddie in Welly or palmy north", { beds: 4, place: ["Wellington", "Palmerston North"] }],
  ["Tāmaki Makaurau", { place: ["Auckland"] }],
  ["Palmerston Nth", { place: ["Palmerston North"] }],
  ["Ponsonby, Auckland 1011, New Zealand", { place: ["Ponsonby"] }],
  ["Auckland 1920 villa", { place: ["Auckland"], words: ["1920", "villa"] }],
  ["what's for sale in Nelson?", { place: ["Nelson"] }],
  ["real estate BOP NZ", { place: ["Bay of Plenty"] }],
  ["homes for sale", {}],
  ["homes with pools", { words: ["pools"] }],
  ["villas for sale in NZ", { words: ["villas"] }],
  ["Pt Chev", { place: ["Point Chevalier"] }],
  ["built after 1990", { minYearBuilt: 1991 }],
  ["built since 2000", { minYearBuilt: 2000 }],
  ["built from 1990", { minYearBuilt: 1990 }],
  ["Built 2015 or later", { minYearBuilt: 2015 }],
  ["built in 2015 or newer, 800-900k", { minYearBuilt: 2015, minPrice: 8e5, maxPrice: 9e5 }],
  ["built 2010+ under 900", { minYearBuilt: 2010, maxPrice: 900_000 }],
  ["under 900k built since 2000 3 bed", { minYearBuilt: 2000, maxPrice: 900_000, beds: 3 }],
  ["unit newer than 2005", { minYearBuilt: 2006, propertyType: ["unit"] }],
  ["Villas", { words: ["Villas"] }],
  ["cheapest house in nz", { propertyType: ["house"], sort: "price_asc" }],
  ["newest in Nelson", { place: ["Nelson"], sort: "newest" }],
  ["1 bed flat in Nelson", { beds: 1, propertyType: ["apartment", "unit"], place: ["Nelson"] }],
  ["flat section", { propertyType: ["section"], words: ["flat"] }],
  ["fee simple under 1 mill", { tenure: "freehold", maxPrice: 1_000_000 }],
  ["x-lease sub-750 grand ono", { tenure: "cross_lease", maxPrice: 750_000 }],
  ["Remuera 2m", { place: ["Remuera"], maxPrice: 2_000_000 }],
  ["700,000", { maxPrice: 700_000 }],
  ["open homes on Saturday", { openOn: ["2027-04-03"] }],
  ["house not in Auckland", { propertyType: ["house"], excludePlace: ["Auckland"] }],
  ["3 bed on the North Shore", { beds: 3, place: ["North Shore"] }],
  ["kapiti or the Hutt", { place: ["Kāpiti Coast District", "Hutt Valley"] }],
  ["sth auckland", { place: ["South Auckland"] }],
  ["Hutt Valley, Wellington", { place: ["Hutt Valley"] }],
  ["Wairarapa region", { place: ["Wairarapa"] }],
  ["Takapuna North Shore", { place: ["Takapuna"] }],
  ["Otara, South Auckland", { place: ["Ōtara"] }],
  ["Otara South, Auckland", { place: ["Ōtara South"] }],
  ["Te Atatu South Auckland", { place: ["Te Atatū South"] }],
  ["Ponsonby or Nelson", { place: ["Ponsonby", "Nelson"] }],
  ["Ponsonby, Auckland or Nelson", { place: ["Ponsonby", "Nelson"] }],
  ["Tasman or in Central Otago", { place: ["Tasman", "Central Otago District"] }],
  ["Ponsonby or Remuera, Auckland", { place: ["Ponsonby", "Remuera"] }],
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
  ["no body corp townhouse", { propertyType: ["townhouse"], excludeWords: ["body corp"] }],
  ["never lived in townhouse", { propertyType: ["townhouse"], newBuild: true }],
  ["never lived in townhouses", { propertyType: ["townhouse"], newBuild: true }],
  [
    "no stairs unit in Nelson",
    { propertyType: ["unit"], place: ["Nelson"], excludeWords: ["stairs"] },
  ],
  [
    "no stairs unit or townhouse",
    { propertyType: ["unit", "townhouse"], excludeWords: ["stairs"] },
  ],
  ["not too expensive house in Auckland", { propertyType: ["house"], place: ["Auckland"] }],
  [
    "no stairs in Ponsonby or Remuera",
    { place: ["Ponsonby", "Remuera"], excludeWords: ["stairs"] },
  ],
  ["No, in Nelson", { place: ["Nelson"] }],
  ["", {}],
])("reads %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["budget 750k", { maxPrice: 750_000 }],
  ["under a mil", { maxPrice: 1e6 }],
  ["half a million or less", { maxPrice: 500_000 }],
  ["up to one point two million", { maxPrice: 1_200_000 }],
  ["<$850 000", { maxPrice: 850_000 }],
  ["1.2", { maxPrice: 1_200_000 }],
  ["under 1200", { maxPrice: 1_200_000 }],
  ["600-700k", { minPrice: 600_000, maxPrice: 700_000 }],
  ["$900k – $1.1", { minPrice: 900_000, maxPrice: 1_100_000 }],
  ["between 1 and 2 million", { minPrice: 1e6, maxPrice: 2e6 }],
  ["high 800s", { minPrice: 860_000, maxPrice: 900_000 }],
  ["in the low to mid $700's", { minPrice: 700_000, maxPrice: 770_000 }],
  ["mid-600s", { minPrice: 630_000, maxPrice: 670_000 }],
  ["mid 1 millions", { minPrice: 1_300_000, maxPrice: 1_700_000 }],
  ["up to the mid 900s", { maxPrice: 970_000 }],
  ["around 900", { minPrice: 810_000, maxPrice: 990_000 }],
  ["700ish", { minPrice: 630_000, maxPrice: 770_000 }],
  ["800k max 3 bed", { maxPrice: 800_000, beds: 3 }],
  ["3 bed max 800k", { maxPrice: 800_000, beds: 3 }],
  ["don't want over $900k", { maxPrice: 900_000 }],
  ["over 900k under 500k", { minPrice: 900_000, setAside: ["under 500k"] }],
  ["not between 800k and 900k", { setAside: ["not between 800k and 900k"] }],
  ["$650 per week", { setAside: ["$650 per week"] }],
  ["100k deposit", { setAside: ["100k deposit"] }],
  ["3m stud", { words: ["3m", "stud"] }],
  ["100%", { words: ["100"] }],
])("prices: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["3br2ba", { beds: 3, baths: 2 }],
  ["three bedder", { beds: 3 }],
  ["3+ beds", { beds: 3 }],
  ["2-3 bed", { beds: 2, maxBeds: 3 }],
  ["3 or 4 double bedrooms", { beds: 3, maxBeds: 4 }],
  ["max 2 bedrooms", { maxBeds: 2 }],
  ["up to 3 bedrooms", { maxBeds: 3 }],
  ["fewer than 3 beds", { maxBeds: 2 }],
  ["exactly 2 bedrooms", { beds: 2, maxBeds: 2 }],
  ["beds: 4 baths: 2", { beds: 4, baths: 2 }],
  ["3 bed 2.5 bath 2 car", { beds: 3, baths: 2, carparks: 2 }],
  ["3/2/2", { beds: 3, baths: 2, carparks: 2 }],
  ["double garage", { carparks: 2 }],
  ["with off-street parking", { carparks: 1 }],
  ["studio apartment", { maxBeds: 1, words: ["studio"], propertyType: ["apartment"] }],
  ["3 bed with a studio", { beds: 3, words: ["studio"] }],
  ["not 2 bedrooms", { setAside: ["not 2 bedrooms"] }],
])("rooms: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["over 600 sqm", { minLand: 600 }],
  ["600m²+", { minLand: 600 }],
  ["20,000 sqm", { minLand: 20_000 }],
  ["quarter acre section", { minLand: 1000 }],
  ["½ acre", { minLand: 2023 }],
  ["2 hectares", { minLand: 20_000 }],
  ["2+ ha block", { minLand: 20_000 }],
  ["1-5 ha", { minLand: 10_000, maxLand: 50_000 }],
  ["under 10 acres", { maxLand: 40_468 }],
  ["150sqm floor", { minFloor: 150 }],
  ["floor area over 320", { minFloor: 320 }],
  ["apartment over 80m2", { minFloor: 80, propertyType: ["apartment"] }],
  ["land size at least 250", { minLand: 250 }],
  ["4 bed 800m2 section", { beds: 4, minLand: 800 }],
  ["on a 700m section", { minLand: 700 }],
  ["section over 600m2", { minLand: 600, propertyType: ["section"] }],
  ["under 500m to the beach", { words: ["beach"], setAside: ["under 500m"] }],
  ["within 20 mins of Hamilton", { place: ["Hamilton"], setAside: ["within 20 mins"] }],
])("areas: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["bare land", { propertyType: ["section", "land"] }],
  ["house with land", { propertyType: ["house"] }],
  ["house or section", { propertyType: ["house", "section"] }],
  ["2 bed appartment", { beds: 2, propertyType: ["apartment"] }],
  ["3 bedrom townhose", { beds: 3, propertyType: ["townhouse"] }],
  ["freehold or cross lease", { excludeTenure: ["unit_title", "leasehold"] }],
  ["auctions", { saleMethod: ["auction"] }],
  ["deadline sale or tender", { saleMethod: ["deadline", "tender"] }],
  ["no auctions or tenders", { excludeSaleMethod: ["auction", "tender"] }],
  ["no auction freehold", { excludeSaleMethod: ["auction"], tenure: "freehold" }],
  ["new townhouses", { newBuild: true, propertyType: ["townhouse"] }],
  ["dog friendly", { pets: true }],
  ["not a small unit or apartment", { setAside: ["not a small unit", "not a small apartment"] }],
  ["no ground floor apartments", { excludeWords: ["ground floor"], propertyType: ["apartment"] }],
  ["no pool or apartments", { excludeWords: ["pool"], excludePropertyType: ["apartment"] }],
])("kinds of home and of sale: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["open today", { openOn: ["2027-03-31"] }],
  ["open homes tomorrow", { openOn: ["2027-04-01"] }],
  ["open homes in Tawa this Sunday", { openOn: ["2027-04-04"], place: ["Tawa"] }],
  ["open next Wednesday", { openOn: ["2027-04-07"] }],
  ["open homes next weekend", { openOn: ["2027-04-10", "2027-04-11"] }],
  ["open Friday or Saturday", { openOn: ["2027-04-02", "2027-04-03"] }],
  ["all day sun", { words: ["all day sun"] }],
  ["open homes Sat 10th April", { openOn: ["2027-04-10"] }],
  ["auctions this week", { saleMethod: ["auction"], setAside: ["this week"] }],
  ["open plan", { words: ["open plan"] }],
  ["not open this weekend", { setAside: ["not open this weekend"] }],
  ["less than 10 years old", { minYearBuilt: 2017 }],
  ["built from 1990 to 2000", { setAside: ["built from 1990 to 2000"] }],
  ["built before 1990", { setAside: ["built before 1990"] }],
  ["built in 1990", { setAside: ["built in 1990"] }],
  ["not built after 1990", { setAside: ["not built after 1990"] }],
  ["built after 9999", { setAside: ["built after 9999"] }],
  ["1920s bungalow", { words: ["1920s", "bungalow"] }],
])("days and years: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["sea views and a pool", { words: ["sea views", "pool"] }],
  ["granny flat", { words: ["granny flat"] }],
  ["home & income", { words: ["home & income"] }],
  ["indoor/outdoor flow", { words: ["indoor/outdoor flow"] }],
  ["sea or lake views", { words: ["sea views or lake views"] }],
  ["Tawa w/ pool", { place: ["Tawa"], words: ["pool"] }],
  ["boathouse", { words: ["boathouse"] }],
  ['"new roof"', { words: ["new roof"] }],
  ["pool or spa", { words: ["pool or spa"] }],
  ["no pool", { excludeWords: ["pool"] }],
  ["without a pool, spa or deck", { excludeWords: ["pool", "spa", "deck"] }],
  ["no pool, garage", { excludeWords: ["pool"], words: ["garage"] }],
  ["don't need a garage", {}],
  ["young family looking for our first home please", {}],
])("words: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["0610", { postcode: ["0610"] }],
  ["2/14 Queen St", { words: ["2/14 Queen St"] }],
  ["120-124 Queen St", { words: ["120-124 Queen St"] }],
  ["Unit 4, 12 Ponsonby Road", { words: ["12 Ponsonby Road"] }],
  ["Cambridge Terrace, Wellington", { words: ["Cambridge Terrace"], place: ["Wellington"] }],
  ["North Shore Road", { words: ["North Shore Road"] }],
  ["Nelson College", { words: ["Nelson College"] }],
  ["Ponsonby close to schools", { place: ["Ponsonby"], words: ["schools"] }],
  ["in zone for Burnside High", { words: ["Burnside High"] }],
  ["45a Great North Road Grey Lynn", { words: ["45a Great North Road"], place: ["Grey Lynn"] }],
  ["Grey Lynn or Westmere", { place: ["Grey Lynn", "Westmere"] }],
  ["coromandel", { place: ["Coromandel Peninsula"] }],
  ["Flat Bush", { place: ["Flat Bush"] }],
  ["walk to the shore", { words: ["the shore"] }],
  ["sea view Timaru", { words: ["sea view"], place: ["Timaru"] }],
  ["hope to buy in Nelson", { place: ["Nelson"] }],
  ["house in Hope", { place: ["Hope"], propertyType: ["house"] }],
  ["central Auckland", { place: ["Central Auckland"] }],
  ["palmerston nroth", { place: ["Palmerston North"] }],
  ["isn't in Nelson", { excludePlace: ["Nelson"] }],
  ["outside of Nelson", { excludePlace: ["Nelson"] }],
  ["not in Auckland, Wellington or Nelson", { excludePlace: ["Auckland", "Wellington", "Nelson"] }],
  ["anywhere but South Auckland", { excludePlace: ["South Auckland"] }],
])("addresses and names: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["six fifty", { maxPrice: 650_000 }],
  ["under seven hundred and twenty five thousand", { maxPrice: 725_000 }],
  ["one and a half million", { maxPrice: 1_500_000 }],
  ["three quarters of a million", { maxPrice: 750_000 }],
  ["2 and a half hectares", { minLand: 25_000 }],
  ["600s-700s", { minPrice: 600_000, maxPrice: 800_000 }],
  ["can spend up to 900", { maxPrice: 900_000 }],
  ["cv under 900k", { setAside: ["cv under 900k"] }],
  ["rates under 3000, 5% yield", { setAside: ["rates under 3000", "5% yield"] }],
  ["250m2 section", { propertyType: ["section"], minLand: 250 }],
  ["house on 250m2", { propertyType: ["house"], minLand: 250 }],
  ["350m2 house", { propertyType: ["house"], minFloor: 350 }],
  ["800m2 house", { propertyType: ["house"], minLand: 800 }],
  ["3 bed, land over 600", { beds: 3, minLand: 600 }],
  ["land under 300", { propertyType: ["section", "land"], maxPrice: 300_000 }],
  ["2015+", { minYearBuilt: 2015 }],
  ["1200+", { minPrice: 1_200_000 }],
  ["off street parking for 3", { carparks: 3 }],
  ["open homes april 3", { openOn: ["2027-04-03"] }],
  ["open homes sat 3/4", { openOn: ["2027-04-03"] }],
  ["open homes saturday 3/4 bed", { openOn: ["2027-04-03"], beds: 3, maxBeds: 4 }],
  ["sun open homes", { openOn: ["2027-04-04"] }],
  ["open for viewing sunday after 1pm", { openOn: ["2027-04-04"], setAside: ["after 1pm"] }],
])("a figure is read by the words around it: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["3 bed, pool not required", { beds: 3 }],
  ["deck, pool or spa optional", { words: ["deck"] }],
  ["pool not wanted", { excludeWords: ["pool"] }],
  ["Nelson, auctions excluded", { place: ["Nelson"], excludeSaleMethod: ["auction"] }],
  ["not going to auction", { excludeSaleMethod: ["auction"] }],
  ["no leasehold, cross lease ok", { excludeTenure: ["leasehold"] }],
  ["freehold or cross lease ok", { excludeTenure: ["unit_title", "leasehold"] }],
  ["priced listings only", { saleMethod: ["asking_price"] }],
  ["pets negotiable", { pets: true }],
  ["we have two dogs", { pets: true }],
  ["double-glazed windows, solar system", { words: ["double-glazed", "solar"] }],
  ["fenced section", { words: ["fenced section"] }],
  ["sea view section", { words: ["sea view"], propertyType: ["section"] }],
  ["just sold our house, need 4 beds", { beds: 4 }],
])("only what is asked for narrows the search: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test.each([
  ["moving from Auckland to Tauranga", { place: ["Tauranga"] }],
  ["west or south auckland", { place: ["West Auckland", "South Auckland"] }],
  ["upper and lower hutt", { place: ["Upper Hutt", "Lower Hutt"] }],
  ["mt eden, albert or roskill", { place: ["Mount Eden", "Mount Albert", "Mount Roskill"] }],
  ["east akl", { place: ["East Auckland"] }],
  ["north Hamilton", { place: ["Hamilton"], setAside: ["north"] }],
  ["north facing Hamilton", { place: ["Hamilton"], words: ["north facing"] }],
  ["top of the south", { place: ["Tasman", "Nelson", "Marlborough"] }],
  ["manawatu", { place: ["Manawatū District", "Palmerston North City"] }],
  ["Manawatū District", { place: ["Manawatū District"] }],
  ["Feilding, Manawatu", { place: ["Feilding"] }],
  ["in The Wood, Nelson", { place: ["The Wood"] }],
  ["fiordland", { words: ["fiordland"] }],
])("a place may be named in part, or as part of an area: %j", (text, filters) => {
  expect(read(text)).toEqual(filters);
});

test("each area is made of several known places", () => {
  for (const name of AREA_NAMES) expect(read(name).place.length, name).toBeGreaterThan(1);
});

test.each(["<rooms> beds", "Sleeps <count>", "1st home", "(a|[b] c)", "(a|)"])(
  "the pattern %j could never match, and is refused by name",
  (pattern) => {
    expect(() => new Grammar([[pattern, {}]])).toThrow(pattern);
  },
);

test("whatever is typed, the filters are ones that search accepts", () => {
  const word = fc.constantFrom(
    ...`under over around between and to - $ 0 1 3 99 1.2 800 999999999 1,250,000 k m million a bed
      bath built after 1990 2100 house land no not or , leasehold m2 acre ha s high max " / open 5510 Queen St kapiti Auckland Tasman region + ( * İ 🏠`.split(
      /\s+/,
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14 }), fc.constantFrom(" ", ""), (words, gap) => {
      const filters = interpret(words.join(gap), anyMarket).filters;
      expect(searchFiltersSchema.parse(filters)).toEqual(filters);
    }),
    { seed: 4, numRuns: 1500 },
  );
});
