import { LIMITS } from "#domain/limits.ts";
import type { PropertyType } from "#domain/listings/options.ts";
import { parseAmount } from "#domain/text/quantities.ts";
import { DENIED, unlessPartlyDenied } from "./denial.ts";
import { FILTERS } from "./filter-table.ts";
import type { Search, SearchFilters, Sort } from "./filters.ts";
import { FLATS, TENURE_NAMES, TYPE_NAMES } from "./option-names.ts";
import { rangesAreInOrder } from "./ranges.ts";

type Rule = {
  pattern: RegExp;
  /** Null leaves the phrase as text. */
  read: (groups: (string | undefined)[], soFar: SearchFilters) => Search | null;
};

/** "Not 3 bedrooms" and "not around $1m" must never become filters for them. */
const NOT_DENIED = String.raw`(?<!${DENIED}(?:(?:around|about|between(?: \S+ and)?|over|under|above|below) )?\$?)`;

/** Matches whole words only, and not the "2" of "1/2" or "1.2". */
function rule(source: string, read: Rule["read"]): Rule {
  const pattern = String.raw`(?<![\p{L}\p{N}/]|\d[.,])${NOT_DENIED}(?:${source})(?![\p{L}\p{N}]|[.,]\d)`;
  return { pattern: new RegExp(pattern, "giu"), read };
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const COUNT = String.raw`(?:[1-9]\d?|${NUMBER_WORDS.join("|")})`;
const TO = " ?(?:-|–|to) ?";
const LESS = "(?:under|below|sub-?|less than)";
const MORE = "(?:over|above|more than)";
const NOT = String.raw`\b(?:no|not|nothing) `;
const AT_MOST = `(?<!${NOT})${LESS}|${NOT}${MORE}|up to|max(?:imum)?|budget(?: of| is)?|<=?`;
const AT_LEAST = `${MORE}|${NOT}${LESS}|at least|min(?:imum)?|from|>=?`;

/** "3 bed", "three-bedroom", "3+ br", "3 or 4 bedrooms". The filter is a minimum. */
function roomRule(filter: "beds" | "baths", names: string): Rule {
  const more = String.raw`(?:\+| plus| or more|(?:${TO}| or )${COUNT})?`;
  const source = String.raw`(?:(${AT_MOST}) |(more than|over) |(?:${AT_LEAST}) )?(${COUNT})(?:\.5)?${more}[ -]?(?:double )?(?:${names})(?:\+| or more)?`;
  return rule(source, ([atMost, moreThan, count = ""]) => {
    const number = NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count);
    return atMost ? null : { [filter]: number + (moreThan ? 1 : 0) };
  });
}

/** Not the start of "1990 to 2000", since there is no filter for a latest year. */
const YEAR = String.raw`(\d{4})(?!(?:${TO}| and )\d{4}\b)`;

/** "After 1990" starts with 1991, and "since 1990" with 1990. */
function yearRule(source: string, yearsLater: 0 | 1): Rule {
  return rule(source, ([year]) => {
    const minYearBuilt = Number(year) + yearsLater;
    const { min, max } = FILTERS.minYearBuilt;
    return minYearBuilt >= min && minYearBuilt <= max ? { minYearBuilt } : null;
  });
}

const NOT_MONEY = String.raw`(?! ?(?:m2|m²|sq|square|ha\b|hectare|acre|km|met|min|year|from|walk|per\b|pw\b|p/w|a week|weekly|to (?:the|\p{L})))`;
const AMOUNT = String.raw`(\$? ?(?:\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?)|a|half a)(?: ?(k|grand|thousand|million|mill?|m))?`;
const LEAST_PRICE = 10_000;
const MOST_MILLIONS = 100;
const ROUGHLY = 0.1;

/** "Under 800" means thousands and "under 1.2" millions, but "under 500m" is a distance. */
function toPrice(figure = "", scale = ""): number | null {
  if (/a$/i.test(figure)) return /^mil/i.test(scale) ? (/^half/i.test(figure) ? 5e5 : 1e6) : null;
  const number = Number(figure.replace(/[$, ]/g, ""));
  if (/^m/i.test(scale) && number >= MOST_MILLIONS) return null;
  const implied = number < 10 && figure.includes(".") ? "m" : number >= 100 && number < 1e3 && "k";
  const stated = scale && (/^m/i.test(scale) ? "m" : "k");
  const price = parseAmount(figure + (stated || implied || ""));
  return price !== null && price >= LEAST_PRICE && price <= LIMITS.price ? price : null;
}

/** A limit that contradicts an earlier one stays as text, so that the filters are always valid. */
function priceRule(source: string, read: (price: number) => SearchFilters): Rule {
  return rule(source, ([figure, scale], soFar) => {
    const price = toPrice(figure, scale);
    return price !== null && rangesAreInOrder({ ...soFar, ...read(price) }) ? read(price) : null;
  });
}

function readRange([from = "", fromScale, to = "", toScale]: (string | undefined)[]) {
  // "120-124 Queen St" is an address.
  if (!fromScale && !toScale && !/[$,]|\d{6}/.test(`${from} ${to}`)) return null;
  // In "800-900k" the first figure borrows the second's scale.
  const ends = [toPrice(from, fromScale) ?? toPrice(from, toScale), toPrice(to, toScale)];
  const [a, b] = ends;
  return a && b ? { minPrice: Math.min(a, b), maxPrice: Math.max(a, b) } : null;
}

/** "Unit 4" starts an address, and a house "on a big section" is not a section. */
const OTHER_SENSES: Partial<Record<PropertyType, string>> = {
  unit: String.raw`(?!units? \d+[a-z]?[,/ ])`,
  section: String.raw`(?<!(?:on|with) (?:an? )?(?:\S+ ){0,2})`,
  land: String.raw`(?<!(?:on|with|of|and) (?:\S+ ){0,2})`,
};

const SORT_NAMES: [Sort, string][] = [
  ["price_asc", "cheap(?:er|est)?|lowest priced?|affordable"],
  ["price_desc", "dearest|most expensive|highest priced?"],
  ["newest", "newest|latest|most recent|just listed|new listings"],
];

/** These are true of every listing, but few say so. They are dropped instead of searched for. */
const TRUE_OF_ALL = String.raw`for sale|to buy|real estate|new zealand|aotearoa|nz|ono|(?:homes|properties|listings)(?= with\b| near\b|$)`;

function typeRule(source: string, types: PropertyType[]): Rule {
  return rule(source, (_, { propertyType = [] }) => ({
    propertyType: [...new Set([...propertyType, ...types])],
  }));
}

/** In the order that they are tried. */
export const PHRASE_RULES: Rule[] = [
  roomRule("beds", "bed ?rooms?|bedroomed|beddies?|beds?|bdrms?|bds?|brm?s?"),
  roomRule("baths", "bath ?rooms?|baths?|bths?|ba"),
  yearRule(`(?:built after|(?:built )?newer than) ${YEAR}`, 1),
  yearRule(`built (?:since|from|in or after) ${YEAR}(?: onwards?)?`, 0),
  yearRule(String.raw`built (?:in )?${YEAR}(?:\+| onwards?| (?:or|and) (?:later|newer|after))`, 0),
  rule(`(?:between )?${AMOUNT}(?:${TO}| and )${AMOUNT}${NOT_MONEY}`, readRange),
  priceRule(`(?:${AT_MOST}) ?${AMOUNT}${NOT_MONEY}`, (maxPrice) => ({ maxPrice })),
  priceRule(`(?:${AT_LEAST}) ?${AMOUNT}${NOT_MONEY}`, (minPrice) => ({ minPrice })),
  priceRule(`${AMOUNT} (?:or less|or under|max)`, (maxPrice) => ({ maxPrice })),
  priceRule(String.raw`${AMOUNT}(?:\+| plus| or more)`, (minPrice) => ({ minPrice })),
  priceRule(`(?:around|about|roughly|~) ?${AMOUNT}${NOT_MONEY}`, (price) => ({
    minPrice: Math.round(price * (1 - ROUGHLY)),
    maxPrice: Math.min(Math.round(price * (1 + ROUGHLY)), LIMITS.price),
  })),
  // A price on its own is a budget. "2m" counts only at the end, since "3m stud" is a height.
  priceRule(
    String.raw`(?=\$|\d+k|\d+\.\d+m|[\d.]+ ?mil|\dm$|[\d,]{3,}000\b)${AMOUNT}${NOT_MONEY}`,
    (maxPrice) => ({
      maxPrice,
    }),
  ),
  rule(
    "open(?: homes?| houses?)?(?: this| on the| at the| on)? (?:weekend|saturday|sunday)",
    () => ({
      openThisWeekend: true,
    }),
  ),
  ...SORT_NAMES.map(([sort, names]) => rule(`(?:${names})(?: first)?`, () => ({ sort }))),
  ...TENURE_NAMES.map(([tenure, names]) =>
    rule(names, (_, soFar) => (soFar.tenure ? null : { tenure })),
  ),
  // Not "granny flat", "flat section" or "Flat Bush".
  typeRule(String.raw`(?<=^|\n ?)flats?(?= ?(?:$|\n|(?:in|for|near|with) ))`, FLATS),
  ...TYPE_NAMES.map(([type, names]) =>
    typeRule((OTHER_SENSES[type] ?? "") + unlessPartlyDenied(names), [type]),
  ),
  rule(TRUE_OF_ALL, () => ({})),
];
