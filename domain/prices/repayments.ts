import type { PublicListing } from "#domain/listings/listing.ts";
import { advertisedPrice } from "./price.ts";

export const PAYMENTS_A_YEAR = { week: 52, fortnight: 26, month: 12 } as const;
export type PaymentPeriod = keyof typeof PAYMENTS_A_YEAR;

/** A starting point for an estimate. The rate is an example, not a quote. */
export const DEFAULT_LOAN = { depositPercent: 20, ratePercent: 5.5, years: 30 } as const;

export type Loan = { price: number; deposit: number; ratePercent: number; years: number };

/** In dollars, unrounded. */
export type Repayments = { borrowed: number; payment: number; totalInterest: number };

/** A table loan: equal payments of principal and interest, at one rate for the whole term. */
export function repayments(loan: Loan, period: PaymentPeriod): Repayments {
  const borrowed = Math.max(0, loan.price - loan.deposit);
  const count = loan.years * PAYMENTS_A_YEAR[period];
  const rate = loan.ratePercent / 100 / PAYMENTS_A_YEAR[period];
  // expm1 and log1p keep their precision at rates near zero, where 1 - (1 + r) ** -n does not.
  const presentValue =
    rate < Number.EPSILON ? count : -Math.expm1(-count * Math.log1p(rate)) / rate;
  const payment = borrowed / presentValue;
  return { borrowed, payment, totalInterest: Math.max(0, payment * count - borrowed) };
}

/** The price to start an estimate from. It takes a public listing, so it cannot use a hidden one. */
export function estimatePrice(
  listing: Pick<PublicListing, "price" | "price_text" | "price_guide">,
): number | null {
  const guide = listing.price_guide;
  return guide ? (guide.min + guide.max) / 2 : advertisedPrice(listing);
}
