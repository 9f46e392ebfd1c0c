import type { SaleMethod } from "#domain/listings/options.ts";
import { isRent } from "./cells.ts";
import { namesDate, readClosingTime } from "./dates.ts";
import type { Remarks } from "./draft.ts";
import { quoted, RowError } from "./record.ts";
import { SALE_BY } from "./vocabulary.ts";

const METHODS: [SaleMethod, RegExp][] = [
  ["auction", /^(?:(?:public|mortgagee|on-?site|online) )?auction\b/i],
  ["tender", /^(?:(?:public|mortgagee|closed) )?tenders?\b/i],
  ["deadline", /^(?:deadline|set (?:date|sale))\b/i],
];
const CALLED_OFF = /\b(?:cancelled|postponed|passed in|withdrawn)\b/i;
const DATE_START =
  /(?<![$\d,.])\b(?:\d|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|noon|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d)/i;
const MOST_DATE_WORDS = 10;

/** The method of sale that a price text begins with, as in "Tender closes 12 March". */
export function methodInText(text: string | null): SaleMethod | undefined {
  if (!text || CALLED_OFF.test(text)) return undefined;
  return METHODS.find(([, start]) => start.test(text.replace(SALE_BY, "")))?.[0];
}

/** Words such as "on site" may follow the date, so the longest run of words that reads is taken. */
function readLeadingDate(text: string): string {
  const words = text.split(/\s+/, MOST_DATE_WORDS);
  const runs = words.map((_, dropped) => words.slice(0, words.length - dropped).join(" "));
  for (const run of runs.map((each) => each.replace(/[,.;)]$/, "")).filter(namesDate)) {
    try {
      return readClosingTime(run);
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
    }
  }
  return readClosingTime(text);
}

/** The closing date in words such as "Auction Friday 12th March 2027". */
export function dateInText(text: string, remarks: Remarks): string | undefined {
  const start = text.search(DATE_START);
  const date = start < 0 ? undefined : text.slice(start);
  return remarks.read("closes_at", "Closing date", date, readLeadingDate);
}

export function refuseRent(text: string | undefined): void {
  if (text && isRent(text)) {
    throw new RowError(`Skipped: ${quoted(text)} is a rent, and rentals are not listed here`);
  }
}
