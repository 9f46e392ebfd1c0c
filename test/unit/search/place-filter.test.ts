import { describe, expect, test } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { Gazetteer } from "#domain/places/gazetteer.ts";
import { placeLabels } from "#domain/places/labels.ts";
import { chipsOf } from "#domain/search/chips.ts";
import { placeChoices } from "#lambdas/search/engine/place-choices.ts";
import { catalogueOf, home, idsFound } from "#test/support/homes.ts";

const gazetteer = builtInGazetteer();
const at = (suburb, city, place_id, region = null) =>
  home(suburb, { suburb, city, region, place_id });

const HOMES = [
  at("Ponsonby", "Auckland", "ponsonby.auckland"),
  at("Howick", "Manukau City", "howick.auckland"),
  at("Orewa", "Rodney", "orewa.auckland"),
  at("Kauri Glade", "Hamilton", "hamilton.hamilton"),
  at("Richmond", "Tasman", "richmond.tasman"),
];
const found = (market, ...place) => idsFound(market, { place }).sort();

describe("place", () => {
  test.each([
    [["ponsonby.auckland"], ["Ponsonby"]],
    [["east-auckland"], ["Howick"]],
    [["auckland"], ["Howick", "Orewa", "Ponsonby"]],
    [
      ["auckland", "howick.auckland"],
      ["Howick", "Orewa", "Ponsonby"],
    ],
    [
      ["south-island", "hamilton-city"],
      ["Kauri Glade", "Richmond"],
    ],
    [["richmond.christchurch"], []],
    [["atlantis"], []],
    [["constructor", "howick.auckland"], ["Howick"]],
  ])("%j holds %j", (place, ids) => {
    expect(found(catalogueOf(HOMES), ...place)).toEqual(ids);
  });

  test("a town holds a nearby hamlet's home whose seller gives it as the city", () => {
    const market = catalogueOf([
      at("Albert Town", "Wanaka", "albert-town.queenstown-lakes"),
      at("Lake Hāwea", "Queenstown", "lake-hawea.queenstown-lakes"),
      at("Rolleston", "Christchurch", "rolleston.selwyn"),
    ]);
    expect(found(market, "wanaka.queenstown-lakes")).toEqual(["Albert Town"]);
    expect(found(market, "queenstown.queenstown-lakes", "christchurch.christchurch")).toEqual([]);
  });

  test("follows a gazetteer that changes", () => {
    const market = catalogueOf(HOMES);
    expect(found(market, "north-shore")).toEqual([]);
    market.gazetteer = new Gazetteer(
      gazetteer.places.map((place) =>
        place.id === "orewa.auckland" ? { ...place, within: ["north-shore"] } : place,
      ),
    );
    expect(found(market, "north-shore")).toEqual(["Orewa"]);
  });

  test("goes by the address where the listing has no known place, and never guesses", () => {
    const market = catalogueOf([
      at("Ponsonby", "Auckland", null),
      at("Howick", "Auckland", "gone"),
      at("Belmont", "", null),
    ]);
    expect(found(market, "auckland")).toEqual(["Howick", "Ponsonby"]);
    expect(found(market, "belmont.auckland", "belmont.lower-hutt", "gone")).toEqual([]);
    expect(found(market, "north-island")).toContain("Belmont");
  });

  test("has a chip for each place, in its label", () => {
    const place = ["richmond.tasman", "north-shore", "constructor"];
    expect(chipsOf({ place }, placeLabels(gazetteer, place))).toMatchObject([
      { label: "Richmond, Tasman", followsOr: false, removal: { place: place.slice(1) } },
      { label: "North Shore", followsOr: true },
      { label: "constructor" },
    ]);
  });
});

describe("suggestions", () => {
  const market = catalogueOf(HOMES);
  const suggested = (text) =>
    placeChoices(market, text).map(({ label, count }) => `${label} ${count}`);

  test.each([
    ["pons", ["Ponsonby, Auckland 1"]],
    ["Tāmaki Mak", ["Auckland 3"]],
    ["south i", ["South Island 1"]],
    ["hamilton", ["Hamilton, Waikato 1"]],
    ["richmond, tas", ["Richmond, Tasman 1"]],
    ["richmond", ["Richmond, Tasman 1", "Richmond, Christchurch 0", "Richmond, Invercargill 0"]],
    ["kauri gl", ["Kauri Glade, Hamilton 1"]],
    ["cambr", []],
    ["*", []],
  ])("for %j are %j", (text, labels) => {
    expect(suggested(text)).toEqual(labels);
  });

  test("start with the largest, and count what their filters find", () => {
    expect(suggested("")[0]).toBe("Auckland 3");
    for (const { filters, count } of ["", "a", "k"].flatMap((text) => placeChoices(market, text))) {
      expect(market.count(filters)).toBe(count);
    }
  });
});
