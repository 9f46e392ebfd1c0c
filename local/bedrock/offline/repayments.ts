import type { Loan } from "#domain/prices/repayments.ts";
import { formatDollars, parseAmount } from "#domain/text/quantities.ts";
import type { RepaymentsResult } from "#lambdas/assistant/tools/work-out-repayments.ts";

const MONEY = String.raw`\$ ?\d+(?:,\d{3})*(?:\.\d+)?(?: ?(?:k|million|mil|m)\b)?|[\d.]+ ?(?:k|million|mil|m)\b|\d{1,3}(?:,\d{3})+|\d{5,}`;
const PERCENT = String.raw`\d+(?:\.\d+)? ?%`;
const SHARE = `${PERCENT}|${MONEY}`;
const BEFORE_DEPOSIT =
  "deposit (?:of |is |was |were )?|(?:put|putting|pay|paid) (?:down|in) |saved ";
const DEPOSIT = new RegExp(
  `(${SHARE}) (?:as an? |for (?:an? |the ))?(?:deposit|down|up ?front|saved)|(?:${BEFORE_DEPOSIT})(?:only |just |about )?(${SHARE})`,
  "i",
);
const NO_DEPOSIT = /\b(no|zero|without( an?y?)?) deposit\b/i;
const ONE_FIGURE = /^((and|what about|how about|at|on|for) )*\S+( m\w*)?\W*$/i;

type Terms = Partial<Record<"price" | "deposit" | "ratePercent" | "years", string>>;

function termsIn(question: string): Terms {
  const [phrase = "", before, after] = DEPOSIT.exec(question) ?? [];
  const rest = question.replace(phrase, "");
  const terms: Terms = {
    deposit: NO_DEPOSIT.test(question) ? "0%" : (before ?? after),
    price: new RegExp(MONEY, "i").exec(rest)?.[0],
    ratePercent: new RegExp(PERCENT).exec(rest)?.[0],
    years: /(\d+)[ -]?(?:years?|yrs?)\b/i.exec(rest)?.[1],
  };
  return Object.fromEntries(Object.entries(terms).filter(([, value]) => value));
}

function mentionsRepayments(question: string): boolean {
  return /\b((re)?payments?|mortgage|home loan)\b/i.test(question);
}

function givesDeposit(question: string): boolean {
  return /^(and )?what if\b/i.test(question) && DEPOSIT.test(question);
}

/** The questions about one loan that end the conversation, such as "and over 25 years?". */
export function loanQuestions(questions: string[]): string[] {
  const asked = questions.findLastIndex(mentionsRepayments);
  const adjusts = (question: string): boolean => {
    const { price, ...others } = termsIn(question);
    return Object.keys(others).length > 0 || (price !== undefined && ONE_FIGURE.test(question));
  };
  const first = [asked, questions.findLastIndex(givesDeposit)].find(
    (at) => at >= 0 && questions.slice(at + 1).every(adjusts),
  );
  return first === undefined ? [] : questions.slice(first);
}

/** Null where neither the questions nor the listing give a price. */
export function loanFor(questions: string[], listed?: number | null): Partial<Loan> | null {
  const terms: Terms = Object.assign({}, ...questions.map(termsIn));
  const price = parseAmount(terms.price ?? "") ?? listed;
  if (!price) return null;
  const figure = (text?: string): number | undefined =>
    text ? Number.parseFloat(text) : undefined;
  const deposit = terms.deposit?.endsWith("%")
    ? (price * Number.parseFloat(terms.deposit)) / 100
    : parseAmount(terms.deposit ?? "");
  return {
    price,
    deposit: deposit ?? undefined,
    ratePercent: figure(terms.ratePercent),
    years: figure(terms.years),
  };
}

export function reportRepayments(loan: RepaymentsResult, isFromGuide: boolean): string {
  const { price, deposit, ratePercent, years, each } = loan;
  const basis = isFromGuide ? " (the middle of the price guide)" : "";
  return [
    `About **${formatDollars(each.week)} a week**, ${formatDollars(each.fortnight)} a fortnight or ${formatDollars(each.month)} a month.`,
    `That is for a price of ${formatDollars(price)}${basis} with a ${formatDollars(deposit)} deposit, at ${ratePercent}% over ${years} years. It is an estimate without fees, rates or insurance, and not financial advice.`,
  ].join("\n\n");
}
