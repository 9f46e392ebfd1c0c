import { LIMITS } from "#domain/limits.ts";
import { SMALLEST_HOUSE_PRICE } from "#domain/prices/price.ts";
import type { Loan } from "#domain/prices/repayments.ts";
import { formatDollars, parseAmount, parsePlainNumber } from "#domain/text/quantities.ts";

export type TypedLoan = Record<keyof Loan, string>;
type Reading = { loan: Loan | null; errors: Partial<TypedLoan> };

function decimal(text: string): number {
  const figure = /^(\d+\.?\d*|\.\d+) ?(%|per ?cent|years?)?$/i.exec(text.trim())?.[1];
  return Number(figure);
}

/** Nobody means a deposit of $20, so a bare figure under 100 is a share of the price. */
function readShare(text: string): number | null {
  const figure = decimal(text);
  return /%|cent/i.test(text) || figure < 100 ? figure : null;
}

/** No home costs so little, so "900" is $900,000 and "$1.2" is $1.2m. */
function readPrice(text: string): number {
  const figure = parsePlainNumber(text.replace("$", "")) ?? parseAmount(text) ?? Number.NaN;
  if (figure >= SMALLEST_HOUSE_PRICE || /[km]/i.test(text)) return figure;
  return Math.round(figure * (figure < 100 ? 1_000_000 : 1000));
}

/** A bare "150" is $150,000. */
function readDeposit(text: string, price: number): number {
  const share = readShare(text);
  if (share !== null) return (price * share) / 100;
  const figure = decimal(text);
  return figure < 1000
    ? Math.round(figure * 1000)
    : (parseAmount(text.trim() || "0") ?? Number.NaN);
}

/** The loan as typed: "850k", "$170,000", "20%". With no price yet there is no loan and no error. */
export function readLoan(typed: TypedLoan): Reading {
  if (!typed.price.trim()) return { loan: null, errors: {} };
  const price = readPrice(typed.price);
  const deposit = readDeposit(typed.deposit, price);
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

/** How the price and the deposit were read, for the visitor to check. */
export function shownAsRead(typed: TypedLoan, { price, deposit }: Loan): Partial<TypedLoan> {
  const percent = Number(((deposit / price) * 100).toFixed(1));
  const dollars = formatDollars(Math.round(price));
  return {
    price: typed.price === dollars ? undefined : dollars,
    deposit: `${percent}% is ${formatDollars(Math.round(deposit))}`,
  };
}
