import { expect, test } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { MEMBERS } from "#domain/places/district-members.ts";
import { DISTRICT_REGIONS, DISTRICTS } from "#domain/places/districts.ts";
import { fold } from "#domain/text/fold.ts";
import { suggestPlaces } from "#lambdas/search/engine/places.ts";
import { didYouMean } from "#lambdas/search/engine/spelling.ts";
import { catalogueOf, home } from "#test/support/homes.ts";

const ADDRESSES = [
  ["Northcote", "Auckland", "Auckland", "North Shore"],
  ["Northcote", "Christchurch", "Canterbury", undefined],
  ["Northcote", "Somewhere", null, undefined],
  ["Belmont", "Auckland", "Auckland", "North Shore"],
  ["Belmont", "Wellington", "Wellington", "Hutt Valley"],
  ["Harbour View", "Lower Hutt", "Wellington", "Hutt Valley"],
  ["Northcote Heights", "Auckland", "Auckland", undefined],
  ["Howick", "Manukau", "Auckland", "East Auckland"],
  ["mangere", "Manukau", "Auckland", "South Auckland"],
  ["Nikau Valley", "Kapiti", null, "Kāpiti Coast"],
  ["Tora", "Tora", "Wairarapa", "Wairarapa"],
  ["Wanaka", "Central Otago", "Otago", "Queenstown Lakes"],
  ["Kaiti", "Gisborne", "Gisborne", undefined],
];

const WITH_DISTRICTS = { includeDistricts: true };

const homeAt = ([suburb, city, region], i = 0) =>
  home(`h${i}`, { suburb, city, region, title: "Villa" });
const market = catalogueOf(ADDRESSES.map(homeAt));

test.each(ADDRESSES)("%s, %s, %s is in %s", (suburb, city, region, expected) => {
  const catalogue = catalogueOf([homeAt([suburb, city, region])]);
  const holding = DISTRICTS.filter((name) => catalogue.count({ district: [name] }) > 0);
  expect(holding).toEqual(expected ? [expected] : []);
});

test("no place is listed twice in one region", () => {
  const members = DISTRICTS.flatMap((name) =>
    MEMBERS[name].split(",").map((member) => `${DISTRICT_REGIONS[name]}/${fold(member)}`),
  );
  expect(members.filter((member, i) => members.indexOf(member) !== i)).toEqual([]);
});

test("every district holds places of the gazetteer", () => {
  const catalogue = catalogueOf(
    builtInGazetteer()
      .places.filter(({ city }) => city)
      .map(({ name, city, region }, i) => homeAt([name, city, region], i)),
  );
  expect(DISTRICTS.filter((name) => catalogue.count({ district: [name] }) < 3)).toEqual([]);
});

test.each([
  ["north sh", "North Shore", "Auckland", 2],
  ["the hutt", "Hutt Valley", "Wellington", 2],
  ["the hu", "Hutt Valley", "Wellington", 2],
  ["northsh", "North Shore", "Auckland", 2],
  ["the shore", "North Shore", "Auckland", 2],
  ["sth auckland", "South Auckland", "Auckland", 1],
])("%j is suggested as a district", (typed, name, within, count) => {
  expect(suggestPlaces(market, typed, WITH_DISTRICTS)).toEqual([
    { name, kind: "district", within, count, filters: { district: [name] } },
  ]);
});

test("a place named exactly comes before a larger district that begins like it", () => {
  const towns = ["Queenstown", "Arrowtown"].map((town, i) => homeAt([town, town, "Otago"], i));
  const suggested = suggestPlaces(catalogueOf(towns), "queenstown", WITH_DISTRICTS);
  expect(suggested.map(({ name }) => name)).toEqual(["Queenstown", "Queenstown Lakes"]);
});

test("a district with no homes is not suggested", () => {
  expect(suggestPlaces(market, "hibiscus", WITH_DISTRICTS)).toEqual([]);
});

test.each([
  [{ q: "north shore" }, { district: ["North Shore"] }, 2],
  [{ q: "villa north shoar" }, { q: "villa", district: ["North Shore"] }, 2],
  [{ q: "south aukland" }, { district: ["South Auckland"] }, 1],
  [{ q: "kapitti" }, { district: ["Kāpiti Coast"] }, 1],
  [{ q: "kaitii" }, { q: "Kaiti" }, 1],
  [{ city: ["Hutt Valley"] }, { district: ["Hutt Valley"] }, 2],
  [{ region: "Hut Valley" }, { district: ["Hutt Valley"] }, 2],
])("did you mean turns %j into %j", (typed, filters, total) => {
  const name = filters.district?.[0] ?? filters.q;
  expect(didYouMean(market, typed)).toEqual({ name, filters, total });
});

test.each([
  [{ q: "wairarappa", district: ["North Shore"] }, { district: ["Wairarapa"] }, 1],
  [{ suburb: ["Howik", "wairarapa"] }, { suburb: ["Howick", "wairarapa"] }, 1],
  [
    { suburb: ["Belmont"], city: ["Hut Valley"] },
    { suburb: ["Belmont"], district: ["Hutt Valley"] },
    1,
  ],
  [
    { suburb: ["Howik"], city: ["wairarapa"], anyPlace: true },
    { suburb: ["Howick"], district: ["Wairarapa"], anyPlace: true },
    2,
  ],
  [{ regions: ["Canterbry", "Otaggo"] }, { regions: ["Canterbury", "Otago"] }, 2],
])("did you mean keeps the sense of %j", (typed, filters, total) => {
  expect(didYouMean(market, typed)).toEqual({ name: expect.any(String), filters, total });
});

test("did you mean never turns a region that narrows into an alternative", () => {
  const typed = { region: "Hutt Valley", city: ["Auckland"], suburb: ["Howick"], anyPlace: true };
  expect(didYouMean(market, typed)).toBeNull();
});

test.each([
  "not Kapiti",
  "not North Shore",
  "villa, not in kapitti",
  "away Kapiti",
  "west auckland",
])("did you mean offers no other place for %j", (q) => {
  const title = "Villa, not far away, in the west";
  const homes = [0, 7, 9].map((i) => {
    const [suburb, city, region] = ADDRESSES[i];
    return home(`h${i}`, { suburb, city, region, title: i === 9 ? title : "Villa, not far" });
  });
  expect(didYouMean(catalogueOf(homes), { q })).toBeNull();
});
