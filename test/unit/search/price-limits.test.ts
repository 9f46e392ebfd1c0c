import { expect, test } from "vitest";
import { catalogueOf, home } from "#test/support/homes.ts";

test.each([
  [1_200_000, null, { maxPrice: 1_200_000 }, 1],
  [900_000, null, { minPrice: 900_000 }, 1],
  [1_250_000, "Auction", { maxPrice: 1_200_000 }, 0],
  [1_200_000, "Auction", { maxPrice: 1_200_000 }, 0],
  [1_290_000, "Auction", { maxPrice: 1_200_001 }, 1],
  [850_000, "Auction", { minPrice: 900_000 }, 0],
  [800_000, "Auction", { minPrice: 899_999 }, 1],
  [null, "$1.2m - $1.3m", { maxPrice: 1_200_000 }, 0],
  [null, "$800-900k", { minPrice: 900_000 }, 0],
  [null, "$800-900k", { minPrice: 800_000, maxPrice: 900_000 }, 1],
  [null, "Offers over $1,200,000", { maxPrice: 1_200_000 }, 0],
  [null, "Offers over $1,200,000", { maxPrice: 1_200_001 }, 1],
  [null, "Offers over $1,200,000", { minPrice: 1_200_000 }, 1],
  [null, "Enquiries above NZ$1.2m", { maxPrice: 1_200_000 }, 0],
  [null, "BEO $1,200,000", { maxPrice: 1_200_000 }, 0],
  [null, "$1.2m+", { maxPrice: 1_200_000 }, 0],
  [null, "$1,200,000 + GST (if any)", { maxPrice: 1_200_000 }, 1],
  [null, "From $1,200,000", { maxPrice: 1_200_000 }, 1],
  [null, "Asking $1,200,000", { maxPrice: 1_200_000 }, 1],
  [null, "$1,200,000 for over 2 ha", { maxPrice: 1_200_000 }, 1],
])(
  "a price of %s shown as %s, under the limits %j, counts %i",
  (price, price_text, limits, count) => {
    expect(catalogueOf([home("a", { price, price_text })]).count(limits)).toBe(count);
  },
);
