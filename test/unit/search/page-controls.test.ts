import { expect, test } from "vitest";
import { FILTERS } from "#domain/search/filter-table.ts";
import { withSuggestion } from "#web/features/search/suggestion.ts";
import { readTypedNumber } from "#web/features/search/typed-number.ts";

test.each([
  ["900", 900_000],
  ["$900", 900_000],
  ["1.2", 1_200_000],
  [".85", 850_000],
  ["1.125", 1_125_000],
  ["25", 25_000_000],
  ["95", 95_000],
  ["1,250", 1_250_000],
  ["0", 0],
  ["15000", 15_000],
  ["20k", 20_000],
  ["1,250,000", 1_250_000],
])("a price typed as %s is %d", (text, number) => {
  expect(readTypedNumber(FILTERS.maxPrice, text)).toEqual({ number });
});

test("only a price gains a unit, and what is no number is refused", () => {
  expect(readTypedNumber(FILTERS.minLand, "900")).toEqual({ number: 900 });
  expect(readTypedNumber(FILTERS.maxPrice, "")).toEqual({});
  expect(readTypedNumber(FILTERS.maxPrice, "-900").refusal).toMatch(/^Enter a price/);
});

const PONSONBY = { id: "ponsonby", kind: "suburb", within: ["auckland"] };
const NELSON = { id: "nelson", kind: "town", within: [] };

test.each([
  ["joins other suburbs", ["kelburn"], PONSONBY, ["kelburn", "ponsonby"]],
  ["narrows the place that holds it", ["auckland"], PONSONBY, ["ponsonby"]],
  ["is kept once", ["ponsonby"], PONSONBY, ["ponsonby"]],
  ["replaces the others if it is a town", ["kelburn"], NELSON, ["nelson"]],
])("a picked place %s", (_what, before, picked, place) => {
  const search = { place: before, beds: 3, bbox: [174, -42, 175, -41] };
  expect(withSuggestion(search, picked)).toEqual({ place, beds: 3 });
});
