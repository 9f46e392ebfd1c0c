import { expect, test } from "vitest";
import { nearestPlaces } from "#lambdas/search/engine/nearest-places.ts";
import { relaxations } from "#lambdas/search/engine/relax.ts";
import { catalogueOf, home } from "#test/support/homes.ts";

const market = catalogueOf([
  home("a", { place_id: "ponsonby.auckland", beds: 2, price: 900_000, title: "Villa with pool" }),
  home("b", { place_id: "ponsonby.auckland", beds: 4, price: 2_000_000, title: "Villa" }),
  home("c", { place_id: "ponsonby.auckland", beds: 4, price: 2_500_000, title: "Villa" }),
  home("d", { place_id: "grey-lynn.auckland", beds: 4, price: 900_000, is_demo: true }),
  home("e", { place_id: "te-awamutu.waipa", beds: 4, price: 700_000 }),
  home("f", { place_id: "hamilton.hamilton", beds: 4, price: 700_000 }),
  home("g", { place_id: "hamilton.hamilton", beds: 4, price: 800_000 }),
]);
const place = ["ponsonby.auckland"];

test.each([
  [
    { place, beds: 4, maxPrice: 1e6 },
    ["Up to $1,000,000: 2", "4+ beds: 1", "Ponsonby, Auckland: 4"],
  ],
  [{ words: ["villa", "sauna"] }, ["“sauna”: 3"]],
  [{ place, words: ["pool"], excludeWords: ["villa"] }, ["Without “villa”: 1"]],
  [{ place, beds: 5, pets: true }, ["5+ beds and Pets allowed: 3"]],
  [{ beds: 5, pets: true, carparks: 2 }, []],
  [{ place: ["grey-lynn.auckland"], showDemoData: false }, ["Grey Lynn, Auckland: 6"]],
])("%j can do without %j", (filters, offers) => {
  expect(relaxations(market, filters).map(({ label, total }) => `${label}: ${total}`)).toEqual(
    offers,
  );
});

test("a relaxed search keeps the rest", () => {
  expect(relaxations(market, { place, words: ["villa", "sauna"] })).toMatchObject([
    { without: { words: ["sauna"] }, filters: { place, words: ["villa"] } },
  ]);
});

test.each([
  [
    { place: ["cambridge.waipa"] },
    ["Hamilton, Waikato: 2", "Te Awamutu, Waikato: 1", "Grey Lynn, Auckland: 1"],
  ],
  [{ place: ["cambridge.waipa"], minPrice: 2e6 }, ["Ponsonby, Auckland: 2"]],
  [
    { place, beds: 4, maxPrice: 1e6 },
    ["Grey Lynn, Auckland: 1", "Hamilton, Waikato: 2", "Te Awamutu, Waikato: 1"],
  ],
  [{ place: ["atlantis"] }, []],
  [{ beds: 9 }, []],
])("the nearest homes for %j are in %j", (filters, offers) => {
  expect(nearestPlaces(market, filters).map(({ label, total }) => `${label}: ${total}`)).toEqual(
    offers,
  );
});
