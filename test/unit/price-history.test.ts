import { expect, test } from "vitest";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { isLowestSince, priceAt } from "#domain/prices/history.ts";
import { listingFields } from "#test/support/samples.ts";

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

test.each([
  [[{ price: 850_000 }], [900_000, 850_000]],
  [[{ price: 850_000, price_text: "Now $850,000" }], [900_000, 850_000]],
  [[{ price_text: "Auction" }], []],
  [[{ price_text: "Offers over $850,000" }], [850_000]],
  [
    [{ price_text: "Offers over $850,000", status: "withdrawn" }, { status: "for_sale" }],
    [850_000],
  ],
  [
    [{ price_text: "Offers over $850,000" }, { price_text: "Offers over $800,000" }],
    [850_000, 800_000],
  ],
])("after %j, the history holds no hidden price: %j", (edits, expected) => {
  const origin = { id: "home", user_id: "seller", agency: null };
  const { price_history } = edits.reduce(
    (listing, edit, index) => editListing(listing, edit, day(index + 2)),
    createListing(origin, listingFields({ price: 900_000 }), day(1)),
  );
  expect(price_history.map(({ price }) => price)).toEqual(expected);
});
