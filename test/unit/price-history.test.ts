import fc from "fast-check";
import { expect, test } from "vitest";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { isLowestSince, priceAt } from "#domain/prices/history.ts";
import { isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { listingFields } from "#test/support/samples.ts";

const day = (number) => `2027-04-0${number}T00:00:00.000Z`;
const origin = { id: "home", user_id: "seller", agency: null };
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

test.each([
  [[{ price: 850_000 }], [900_000, 850_000]],
  [[{ price: 850_000, price_text: "Now $850,000" }], [900_000, 850_000]],
  [[{ price_text: "Auction" }], []],
  [[{ price_text: "Offers over $850,000" }], [900_000, 850_000]],
  [[{ price: 876_543, price_text: "Offers over $850,000" }], [900_000, 850_000]],
  [
    [{ price_text: "Offers over $850,000", status: "withdrawn" }, { status: "for_sale" }],
    [900_000, 850_000],
  ],
  [
    [{ price_text: "Offers over $850,000" }, { price_text: "Offers over $800,000" }],
    [900_000, 850_000, 800_000],
  ],
])("after %j, the history holds only what buyers could read: %j", (edits, expected) => {
  const { price_history } = edits.reduce(
    (listing, edit, index) => editListing(listing, edit, day(index + 2)),
    createListing(origin, listingFields({ price: 900_000 }), day(1)),
  );
  expect(price_history.map(({ price }) => price)).toEqual(expected);
});

/** The history after edits that come `minutes` apart. */
function historyAfter([first, ...edits], minutes) {
  return edits.reduce(
    (listing, edit, index) =>
      editListing(listing, edit, isoAfter((index + 1) * minutes * MINUTE_MS, day(1))),
    createListing(origin, listingFields(first), day(1)),
  ).price_history;
}

test.each([
  [[912_345, 91_234, 912_345], 59, [912_345]],
  [[912_345, 91_234, 912_345], 60, [912_345, 91_234, 912_345]],
  [[900_000, 880_000, 870_000, 900_000], 20, [900_000]],
  [[900_000, 880_000, 870_000, 900_000], 40, [900_000, 880_000, 870_000, 900_000]],
  [[900_000, 880_000, 870_000], 1, [900_000, 880_000, 870_000]],
  [[912_345, 89_900, 899_000], 1, [912_345, 899_000]],
  [[912_345, 89_900, 899_000], 60, [912_345, 89_900, 899_000]],
  [[850, 850_000], 1, [850_000]],
])("the prices %j, asked %i minutes apart, leave %j", (prices, minutes, expected) => {
  const history = historyAfter(
    prices.map((price) => ({ price })),
    minutes,
  );
  expect(history.map(({ price }) => price)).toEqual(expected);
  expect(history[0].at === day(1)).toBe(prices[0] === expected[0]);
});

test("the history is the same whatever prices are hidden", () => {
  const price = fc.constantFrom(850, 85_000, 780_000, 850_000, 900_000);
  const text = fc.constantFrom(null, "Auction", "Offers over $780,000", "Offers over $850,000");
  const edit = fc.record({ price, price_text: text, other: price });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1 }), fc.nat(90), (edits, minutes) => {
      const swapped = edits.map((each) =>
        each.price_text ? { ...each, price: each.other } : each,
      );
      expect(historyAfter(swapped, minutes)).toEqual(historyAfter(edits, minutes));
    }),
    { seed: 1 },
  );
});
