import { LIMITS } from "#domain/limits.ts";
import type { Loan } from "#domain/prices/repayments.ts";
import { formatDollars, parseAmount } from "#domain/text/quantities.ts";

export type TypedLoan = Record<keyof Loan, string>;
type Reading = { loan: Loan | null; errors: Partial<TypedLoan> };

function decimal(text: string): number {
  const figure = /^(\d+\.?\d*|\.\d+) ?(%|years?)?$/i.exec(text.trim())?.[1];
  return Number(figure);
}

/** The loan as typed: "850k", "$170,000", "20%". With no price yet there is no loan and no error. */
export function readLoan(typed: TypedLoan): Reading {
  if (!typed.price.trim()) return { loan: null, errors: {} };
  const price = parseAmount(typed.price) ?? Number.NaN;
  const deposit = typed.deposit.includes("%")
    ? (price * decimal(typed.deposit)) / 100
    : (parseAmount(typed.deposit.trim() || "0") ?? Number.NaN);
  const ratePercent = decimal(typed.ratePercent);
  const years = decimal(typed.years);

  // Each test is written so that NaN fails it.
  const errors: Reading["errors"] = {};
  if (!(price > 0 && price <= LIMITS.price))
    errors.price = `Enter a price such as 850k, up to ${formatDollars(LIMITS.price)}`;
  else if (!(deposit >= 0)) errors.deposit = "Enter an amount or a share, such as 150k or 20%";
  else if (deposit > price) errors.deposit = "The deposit is more than the price";
  if (!(ratePercent <= LIMITS.loanRatePercent))
    errors.ratePercent = `Enter a rate from 0 to ${LIMITS.loanRatePercent}`;
  if (!(years >= 1 && years <= LIMITS.loanYears))
    errors.years = `Enter a term from 1 to ${LIMITS.loanYears} years`;

  const isValid = Object.keys(errors).length === 0;
  return { loan: isValid ? { price, deposit, ratePercent, years } : null, errors };
}
