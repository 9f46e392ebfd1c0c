import { LIMITS } from "#domain/limits.ts";
import { type Meaning, sets, UNUSABLE } from "#domain/search/sentence/meaning.ts";
import type { Match, Rule } from "#domain/search/sentence/patterns.ts";
import { toPrice } from "#domain/search/sentence/slots.ts";
import { ABOUT, AT_LEAST, AT_MOST, LESS, MORE, OR_LESS, OR_MORE, TO } from "./bounds.ts";

const BUDGET = "budget|budget of|budget is|afford|spend|cheaper than|within|to|limit";
const UP_TO = `${LESS}|${AT_MOST}|${BUDGET}`;
/** Sums that are not the price. */
const OTHER_SUMS = "cv|rv|gv|rateable value|capital value|rates|levy|levies|rent|yield|return";
const ROUGHLY = 0.1;

const atMost = (price = 0): Meaning => sets({ maxPrice: price }, { minPrice: price });
const atLeast = (price = 0): Meaning => sets({ minPrice: price }, { maxPrice: price });

function between(one: number, other: number): Meaning {
  const maxPrice = Math.min(Math.round(Math.max(one, other)), LIMITS.price);
  return sets({ minPrice: Math.round(Math.min(one, other)), maxPrice });
}

function range({ quantities: [from, to] }: Match): Meaning | null {
  if (!from || !to) return null;
  // In "1-1.5m" and "900k to 1" the bare figure can only be millions.
  const [low, high] = [from, to].map(
    (end) => toPrice(end) ?? (end.unit || end.value >= 10 ? null : end.value * 1e6),
  );
  return low && high && (toPrice(from) || toPrice(to)) ? between(low, high) : null;
}

/** The part of the 800s, or of the 1 millions, that each word means. */
const PARTS: Record<string, [from: number, to: number]> = {
  low: [0, 0.4],
  early: [0, 0.4],
  mid: [0.3, 0.7],
  high: [0.6, 1],
  late: [0.6, 1],
};
const PART = Object.keys(PARTS).join("|");
const PARTS_OF = `[in] [the] [${PART}] [to|/|or] [${PART}] [-]`;

const bandWidth = (start: number): number => (start % 1e6 === 0 ? 1e6 : 1e5);

/** The ends of "the high 800s", "mid 1 millions" or "low to mid 1.2s". */
function band({ quantities: [quantity], words }: Match): [number, number] | null {
  const { value = 1, unit } = quantity ?? {};
  const start = toPrice({ value, unit: unit ?? (value < 10 ? "million" : undefined) });
  // The 1920s are a decade.
  if (!start || (!unit && value >= 1000 && value < 10_000)) return null;
  const width = bandWidth(start);
  const shares = words.flatMap((word) => (Object.hasOwn(PARTS, word) && PARTS[word]) || []);
  const [from, to] = shares.length > 0 ? [Math.min(...shares), Math.max(...shares)] : [0, 1];
  return [start + from * width, Math.min(start + to * width, LIMITS.price)];
}

function bandRules(pattern: string): Rule<Meaning>[] {
  const reading = (read: (ends: [number, number]) => Meaning) => (match: Match) => {
    const ends = band(match);
    return ends && read(ends);
  };
  return [
    [pattern, reading((ends) => between(...ends))],
    [`(${UP_TO}) ${pattern}`, reading(([, to]) => atMost(to))],
    [`(${MORE}|${AT_LEAST}) ${pattern}`, reading(([from]) => atLeast(from))],
  ];
}

const about = ({ values: [price = 0] }: Match): Meaning =>
  between(price * (1 - ROUGHLY), price * (1 + ROUGHLY));

export const PRICE_RULES: Rule<Meaning>[] = [
  [`(${UP_TO}) [${ABOUT}] <price>`, ({ values }) => atMost(values[0])],
  [`<price> (${OR_LESS}|budget|max|maximum) !(<price>)`, ({ values }) => atMost(values[0])],
  [`[starting] (${MORE}|${AT_LEAST}|starting at) <price>`, ({ values }) => atLeast(values[0])],
  [`<price> (${OR_MORE}|min|minimum) !(<price>)`, ({ values }) => atLeast(values[0])],
  [`[${BUDGET}|from|${ABOUT}] <any> (${TO}) <any>`, range],
  [`[budget] between <any> (${TO}|and|&) <any>`, range],
  [`[budget|budget of|budget is] (${ABOUT}) [the] <price> [mark]`, about],
  ["<price> (ish|or so|or thereabouts|give or take)", about],
  ...bandRules(`${PARTS_OF} <any> s`),
  ...bandRules(`[in] [the] (${PART}) [to|/|or] [${PART}] [-] (<price>|millions)`),
  [
    "<price> s (-|or|/) <price> s",
    ({ values: [from = 0, to = 0] }) => between(from, to + bandWidth(to)),
  ],
  // A price by itself is a budget, but "3m stud" is a height.
  ["<price> !(stud|high|wide|ceiling|ceilings|frontage|%)", ({ values }) => atMost(values[0])],
  // Nothing here is for rent, and no filter knows a deposit or a yield.
  [`[${UP_TO}] <any> (per week|a week|pw|p / w|/ week|/ wk|weekly)`, UNUSABLE],
  ["<any> [%] deposit", UNUSABLE],
  ["deposit [of] <any> [%]", UNUSABLE],
  [`(${OTHER_SUMS}) [of|${LESS}|${AT_MOST}|${MORE}|${AT_LEAST}] <any> [%]`, UNUSABLE],
  ["<any> % [+] [gross|net] (yield|return)", UNUSABLE],
];
