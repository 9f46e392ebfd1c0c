import { expect, test } from "vitest";
import { isLowestSince, priceAt } from "#domain/price-history.ts";

const day = (number) => `2027-04-0${number}T00:00:00.000Z`;
const asked = (...prices) => ({
  price_history: prices.map((price, index) => ({ price, at: day(index + 2) })),
});

test("the price at a time is the last one asked by then", () => {
  const prices = [1, 2, 3, 9].map((number) => priceAt(asked(900, 800), day(number)));
  expect(prices).toEqual([null, 900, 800, 800]);
});

test.each([
  [[900, 800], 1, true],
  [[900, 1000, 900], 2, false],
  [[900, 1000, 950], 2, false],
  [[900, 1000, 950], 3, true],
  [[], 1, false],
])("whether %j ends on a new low since day %i: %s", (prices, since, expected) => {
  expect(isLowestSince(asked(...prices), day(since))).toBe(expected);
});
