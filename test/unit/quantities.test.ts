import fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatArea,
  formatCount,
  formatDollars,
  parseAmount,
  parseArea,
} from "#domain/text/quantities.ts";

test.each([
  ["$850,000.00", 850_000],
  ["850 000", 850_000],
  ["850\u00a0000", 850_000],
  [" 850K ", 850_000],
  ["1.2m", 1_200_000],
  ["NZ$1.005 million", 1_005_000],
  ["850.000", null],
  ["8,50,000", null],
  ["-5", null],
  ["1e6", null],
  ["$", null],
  ["", null],
])("the amount %j is %j", (text, dollars) => {
  expect(parseAmount(text)).toBe(dollars);
});

test.each([
  ["1,012m²", 1012],
  ["1012 sqm", 1012],
  ["2.5ha", 25_000],
  ["0.405 hectares", 4050],
  ["2 acres", 8094],
  ["1.012", null],
  ["big", null],
])("the area %j is %j square metres", (text, sqm) => {
  expect(parseArea(text)).toBe(sqm);
});

test("hectares are shown from 10,000 m²", () => {
  expect([9999, 10_000, 25_000].map(formatArea)).toEqual(["9,999 m²", "1 ha", "2.5 ha"]);
});

test("an amount reads back as it was shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e11 }), (cents) => {
      expect(parseAmount(formatDollars(cents / 100))).toBe(cents / 100);
    }),
    { seed: 1 },
  );
});

test.each([
  [0, "0 schools"],
  [1, "1 school"],
  [2500, "2,500 schools"],
])("a count of %i reads %s", (count, text) => {
  expect(formatCount(count, "school")).toBe(text);
});
