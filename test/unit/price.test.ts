import fc from "fast-check";
import { expect, test } from "vitest";
import {
  priceBand,
  priceInText,
  priceLabel,
  publicPrice,
  searchPrice,
} from "#domain/prices/price.ts";

test.each([
  ["Enquiries over $1.1m", 1_100_000, 1_100_000],
  ["Offers over $850,000", 850_000, 850_000],
  ["BEO 850k", 850_000, 850_000],
  ["$800-850k", 800_000, 850_000],
  ["$950,000 to $1.05m", 950_000, 1_050_000],
  ["RV $700,000, asking $820,000", 820_000, 820_000],
])("%j states a price", (text, min, max) => {
  expect(priceInText(text)).toEqual({ min, max });
});

test.each([
  "Deadline Sale",
  "Auction 12 March, 1pm",
  "$1 reserve",
  "Rented at $650 a week",
  "Call 021 555 0199",
  "800m to the beach",
  "12,000m² by tender",
  "Auction (CV $900,000)",
])("%j states none", (text) => {
  expect(priceInText(text)).toBeNull();
});

test("bands are $100,000 wide below $2M, and $250,000 from there", () => {
  expect(priceBand(1_999_999)).toEqual({ min: 1_900_000, max: 2_000_000 });
  expect(priceBand(2_000_000)).toEqual({ min: 2_000_000, max: 2_250_000 });
});

test("two hidden prices in one band cannot be told apart", () => {
  const seen = (price, show_price_guide) => {
    const listing = { price, price_text: "Auction", show_price_guide };
    return [publicPrice(listing), searchPrice(listing), priceLabel(listing)];
  };
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.boolean(), (price, guide) => {
      expect(seen(price, guide)).toEqual(seen(priceBand(price).max - 1, guide));
    }),
    { seed: 1 },
  );
});

test("the guide is shown only with the seller's leave, and only for a text with no figure", () => {
  const guide = (price_text, show_price_guide) =>
    publicPrice({ price: 910_000, price_text, show_price_guide }).price_guide;
  expect(guide("Auction", true)).toEqual({ min: 900_000, max: 1_000_000 });
  expect(guide("Auction", false)).toBeNull();
  expect(guide("Offers over $850,000", true)).toBeNull();
});

test("a home with no price is never $0", () => {
  const unpriced = { price: null, price_text: null };
  expect([searchPrice(unpriced), priceLabel(unpriced)]).toEqual([null, "Price by negotiation"]);
});
