import { describe, expect, test } from "vitest";
import { suggestPlaces } from "#lambdas/search/engine/places.ts";
import { didYouMean } from "#lambdas/search/engine/spelling.ts";
import { catalogueOf, home, revisionOf } from "#test/support/homes.ts";

const ADDRESSES = [
  ["Ponsonby", "Auckland", "Auckland"],
  ["Ponsonby", "Auckland", "Auckland"],
  ["ponsonby", "Auckland", "Auckland"],
  ["Mount Eden", "Auckland", "Auckland"],
  ["Mount Eden", "Auckland", "Auckland"],
  ["Mt Eden", "Auckland", "Auckland"],
  ["Glen Eden", "Auckland", "Auckland"],
  ["Edendale", "Edendale", "Southland"],
  ["Ōtāhuhu", "Auckland", "Auckland"],
  ["Richmond", "Christchurch", "Canterbury"],
  ["Richmond", "Richmond", "Tasman"],
];

const market = () =>
  catalogueOf(
    ADDRESSES.map(([suburb, city, region], i) =>
      home(`h${i}`, { suburb, city, region, is_demo: i === 0, title: "Sunny villa" }),
    ),
  );

const suggested = (catalogue, ...typed) =>
  suggestPlaces(catalogue, ...typed).map(({ name, kind, count }) => `${name} ${kind} ${count}`);

describe("suggestions", () => {
  test.each([
    ["pon", ["Ponsonby suburb 3"]],
    ["mt e", ["Mount Eden suburb 3"]],
    ["eden", ["Edendale city 1", "Mount Eden suburb 3", "Glen Eden suburb 1"]],
    ["otah", ["Ōtāhuhu suburb 1"]],
    ["auck", ["Auckland city 8", "Auckland region 8"]],
    ["Richmond, Tas", ["Richmond city 1"]],
    ["chch", ["Christchurch city 1"]],
    ["Ōtautahi", ["Christchurch city 1"]],
    ["otauta", ["Christchurch city 1"]],
    ["*", []],
  ])("for %j", (typed, expected) => {
    expect(suggested(market(), typed)).toEqual(expected);
  });

  test("include districts when asked", () => {
    expect(suggested(market(), "auck", { includeDistricts: true })).toEqual([
      "Auckland city 8",
      "Auckland region 8",
      "West Auckland district 1",
      "South Auckland district 1",
    ]);
  });

  test("start with the largest places", () => {
    expect(suggested(market(), "")).toHaveLength(8);
    expect(suggested(market(), "")[0]).toBe("Auckland city 8");
  });

  test("follow changes and the demo setting", () => {
    const catalogue = market();
    expect(suggested(catalogue, "pon", { showDemoData: false })).toEqual(["Ponsonby suburb 2"]);
    expect(suggested(catalogue, "otah")).toHaveLength(1);
    catalogue.apply(revisionOf(home("h8", { suburb: "Otaki Beach" })));
    expect(suggested(catalogue, "ota")).toEqual(["Otaki Beach suburb 1"]);
  });
});

describe("did you mean", () => {
  test.each([
    [{ q: "Ponsnoby" }, "Ponsonby", { q: "Ponsonby" }, 3],
    [{ q: "villa mout eden" }, "Mount Eden", { q: "villa Mount Eden" }, 3],
    [{ q: "mt edan" }, "Mount Eden", { q: "Mount Eden" }, 3],
    [{ suburb: ["Otahuu"], city: ["Aukland"] }, "Ōtāhuhu, Auckland", { suburb: ["Ōtāhuhu"] }, 1],
    [{ region: "Canterberry" }, "Canterbury", { region: "Canterbury" }, 1],
  ])("mends %j", (typed, name, filters, total) => {
    expect(didYouMean(market(), typed)).toMatchObject({ name, filters, total });
  });

  test.each([{ q: "helipad" }, { q: "Ponsnoby", beds: 9 }, { suburb: ["Ponsonby"], beds: 9 }])(
    "offers nothing for %j, since no spelling would help",
    (typed) => {
      expect(didYouMean(market(), typed)).toBeNull();
    },
  );
});
