import { z } from "zod";
import { typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import {
  DEFAULT_LOAN,
  type Loan,
  type PaymentPeriod,
  repayments,
} from "#domain/prices/repayments.ts";
import type { Tool } from "./tool.ts";

function amount(label: string, min: number, max: number, example: number) {
  return typedNumber(label, { min, max, example: String(example) });
}

const input = z
  .strictObject({
    price: amount("The price", 1, LIMITS.price, 850_000).describe("In dollars"),
    deposit: amount("The deposit", 0, LIMITS.price, 170_000)
      .optional()
      .describe(`In dollars. Left out, it is ${DEFAULT_LOAN.depositPercent}% of the price`),
    ratePercent: amount("The interest rate", 0, LIMITS.loanRatePercent, DEFAULT_LOAN.ratePercent)
      .default(DEFAULT_LOAN.ratePercent)
      .describe("A year. The default is an example, not a lender's rate"),
    years: amount("The term in years", 1, LIMITS.loanYears, DEFAULT_LOAN.years).default(
      DEFAULT_LOAN.years,
    ),
  })
  .refine(({ price, deposit = 0 }) => deposit < price, "The deposit must be less than the price");

export type RepaymentsResult = Loan & { borrowed: number; each: Record<PaymentPeriod, number> };

export const repaymentsTool: Tool<z.output<typeof input>, RepaymentsResult> = {
  description: "Estimates the repayments on a table loan, without fees, rates or insurance.",
  activity: "Working out repayments",
  input,
  async run({ price, deposit = (price * DEFAULT_LOAN.depositPercent) / 100, ...terms }) {
    const loan = { price, deposit, ...terms };
    const per = (period: PaymentPeriod): number => Math.round(repayments(loan, period).payment);
    const each = { week: per("week"), fortnight: per("fortnight"), month: per("month") };
    return { result: { ...loan, borrowed: price - deposit, each } };
  },
};
