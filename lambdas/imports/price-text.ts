import { LIMITS } from "#domain/limits.ts";
import type { SaleMethod } from "#domain/listings/options.ts";
import { isRent } from "./cells.ts";
import { namesDate, readClosingTime } from "./dates.ts";
import type { Remarks } from "./draft.ts";
import { quoted, RowError } from "./record.ts";

const METHODS: [SaleMethod, RegExp][] = [
  ["auction", /\bauction(?:ed)?\b/i],
  ["tender", /\btenders?\b/i],
  ["deadline", /\b(?:deadline|set (?:date|sale))\b/i],
  ["negotiation", /^(?:(?:price |(?:for )?sale )?by )?neg(?:otiation)?$|^pbn$/i],
];
const CALLED_OFF =
  /\b(?:cancelled|postponed|passed in|withdrawn|(?:no|not|post|after|sold at)[ -](?:an? |the )?(?:auction|tender|deadline))\b/i;
const DATE_START =
  /(?<![$\d,.])\b(?:\d|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|noon|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d)/i;
const MOST_DATE_WORDS = 10;

/** The one method of sale that the text names, and the text from there on. */
function findMethod(text: string | null): { method: SaleMethod; rest: string } | undefined {
  if (!text || CALLED_OFF.test(text)) return undefined;
  const [named, another] = METHODS.filter(([, words]) => words.test(text));
  if (!named || another) return undefined;
  const [method, words] = named;
  return { method, rest: text.slice(text.search(words)) };
}

/** The method of sale that a price text names, as in "Tender closes 12 March". */
export function methodInText(text: string | null): SaleMethod | undefined {
  return findMethod(text)?.method;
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
  const rest = findMethod(text)?.rest ?? "";
  const start = rest.search(DATE_START);
  const date = start < 0 ? undefined : rest.slice(start);
  return remarks.read("closes_at", "Closing date", date, readLeadingDate);
}

export function refuseRent(text: string | undefined): void {
  if (text && isRent(text.slice(0, LIMITS.priceText))) {
    throw new RowError(`Skipped: ${quoted(text)} shows a rental, and rentals are not listed here`);
  }
}
