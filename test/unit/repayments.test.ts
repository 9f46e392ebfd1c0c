import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { publicPrice } from "#domain/prices/price.ts";
import { estimatePrice, PAYMENTS_A_YEAR, repayments } from "#domain/prices/repayments.ts";
import { readLoan, shownAsRead } from "#web/features/repayments/read-loan.ts";

describe("repayments", () => {
  it("gives the textbook figure for $200,000 at 6.5% over 30 years", () => {
    const loan = { price: 250_000, deposit: 50_000, ratePercent: 6.5, years: 30 };
    expect(repayments(loan, "month").payment).toBeCloseTo(1264.14, 2);
  });

  it("pays any loan off exactly, at a zero rate too", () => {
    const loans = fc.record({
      price: fc.integer({ min: 1, max: 30_000_000 }),
      deposit: fc.integer({ min: 0, max: 500_000 }),
      ratePercent: fc.oneof(fc.constant(0), fc.double({ min: 0, max: 20, noNaN: true })),
      years: fc.integer({ min: 1, max: 40 }),
    });
    const paysOff = fc.property(
      loans,
      fc.constantFrom("week", "fortnight", "month"),
      (loan, period) => {
        const { borrowed, payment } = repayments(loan, period);
        let owing = borrowed;
        for (let paid = 0; paid < loan.years * PAYMENTS_A_YEAR[period]; paid += 1)
          owing += (owing * loan.ratePercent) / 100 / PAYMENTS_A_YEAR[period] - payment;
        expect(borrowed).toBe(Math.max(0, loan.price - loan.deposit));
        expect(owing).toBeCloseTo(0, 1);
      },
    );
    fc.assert(paysOff, { seed: 1 });
  });

  it.each([
    [850_000, null, true, 850_000],
    [910_000, "Auction", true, 950_000],
    [990_000, "Auction", true, 950_000],
    [910_000, "Auction", false, null],
    [910_000, "Offers over $850,000", true, 850_000],
    [null, null, true, null],
  ])("starts %s shown as %s (guide: %s) from %s", (price, price_text, show_price_guide, start) => {
    expect(estimatePrice(publicPrice({ price, price_text, show_price_guide }))).toBe(start);
  });
});

describe("a typed loan", () => {
  const typed = { price: "$850,000", deposit: "20%", ratePercent: "5.5", years: "30" };

  it.each([
    [{}, { price: 850_000, deposit: 170_000, ratePercent: 5.5, years: 30 }],
    [
      { price: "1.2m", deposit: "150k" },
      { price: 1_200_000, deposit: 150_000 },
    ],
    [{ deposit: "20" }, { deposit: 170_000 }],
    [{ deposit: "7.5" }, { deposit: 63_750 }],
    [{ deposit: "$20" }, { deposit: 20 }],
    [{ deposit: "5000" }, { deposit: 5000 }],
    [
      { price: "900", deposit: "150" },
      { price: 900_000, deposit: 150_000 },
    ],
    [{ price: "1.2" }, { price: 1_200_000 }],
    [{ price: "$1.275" }, { price: 1_275_000 }],
    [{ price: "$900" }, { price: 900_000 }],
    [{ price: "1,200" }, { price: 1_200_000 }],
    [{ deposit: "20 per cent" }, { deposit: 170_000 }],
    [{ deposit: "100" }, { deposit: 100_000 }],
    [{ deposit: "100%" }, { deposit: 850_000 }],
    [{ deposit: " " }, { deposit: 0 }],
    [
      { ratePercent: "0 %", years: "25 years" },
      { ratePercent: 0, years: 25 },
    ],
  ])("reads %o", (edit, loan) => {
    expect(readLoan({ ...typed, ...edit }).loan).toMatchObject(loan);
  });

  it("is shown as it was read", () => {
    const bare = { ...typed, price: "900", deposit: "20" };
    expect(shownAsRead(bare, readLoan(bare).loan)).toEqual({
      price: "$900,000",
      deposit: "20% is $180,000",
    });
  });

  it.each([
    ["price", "cheap"],
    ["price", "-900"],
    ["deposit", "900k"],
    ["deposit", "-5%"],
    ["ratePercent", ""],
    ["ratePercent", "31"],
    ["years", "0"],
    ["years", "41"],
  ])("blames %s for %j", (field, text) => {
    expect(readLoan({ ...typed, [field]: text })).toEqual({
      loan: null,
      errors: { [field]: expect.any(String) },
    });
  });
});
