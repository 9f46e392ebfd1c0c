import { LIMITS } from "#domain/limits.ts";
import { priceInText } from "#domain/prices/price.ts";
import { fold } from "#domain/text/fold.ts";
import { parseAmount, parseArea } from "#domain/text/quantities.ts";
import { quoted, RowError } from "./record.ts";

// Each reader takes a cell that is not blank. `unit` is what its heading states, as in "Land (ha)".

const NUMBER_PART = /\d[\d.,'’ ]*\d/;
const BARE_NUMBER = /^[\d., ]+$/;
const SMALLEST_SURE_PRICE = 1000;
const LARGEST_DOUBTFUL_AREA = 20;
const SALE_WORDS =
  /\b(auction(ed)?|tenders?|deadline|clos(es|ing)|reserve|nego?\w*|offers?|[ei]nquir\w*|poa|pbn|beo|eoi|application|request|contact|call|agent|expressions?|treaty|sale|tba|tbc)\b/;
/** Words that agents put in a home's price once it is no longer for sale. */
export const STATUS_AS_PRICE =
  /^\W*(?:(?:just|now|conditionally) )?(?:sold|under (?:offer|contract)|(?:un)?conditional$|withdrawn|off (?:the )?market)\b/i;
/** By the number that they mean. */
const NAMED_COUNTS = ["studio|no", "single", "double", "triple"];
const COUNTED = / ?(?:bed|bd|br|bath|car|garage)[a-z]*$/i;
const PRICE_BRACKET = /^(low|mid|high|early|late)\b.*\d/;
/** "$800Ks" and "$900s" mean somewhere in that hundred thousand. */
const PRICE_PLURAL = /^\$ ?[\d.,]+ ?[km]?['’]?s$/i;
const RENT =
  /\d[\d,.]{0,12}k? ?(?:(?:per|a|each|\/) ?(?:w\b|fortnight|month|mth|night|annum|year)|(?:per|a|each|\/)? ?w(?:ee)?k|p[./ ]?[wa]\b|pcm\b|monthly)/gi;
const FOR_RENT = /^(?:(?:for|to|weekly|monthly) )?(?:rent(?:al|ed)?|leased?|let$)\b/i;
const BULLET = /^[•▪◦*-] +/;

/** Rewrites only the foreign forms that cannot be misread: "850.000,00", "1.250.000", "2,5". */
function withDecimalPoint(text: string): string {
  return text.normalize("NFKC").replace(NUMBER_PART, (written) => {
    const number = written.replace(/['’]/g, ",");
    if (/^(\d+|\d{1,3}([. ]\d{3})+),(\d{1,2}|\d{4,})$|^0,\d+$|^\d{1,3}(\.\d{3})+,\d+$/.test(number))
      return number.replace(/[. ]/g, "").replace(",", ".");
    return /^\d{1,3}(\.\d{3}){2,}$/.test(number) ? number.replaceAll(".", "") : number;
  });
}

/** Databases and spreadsheets write 850000 as "850000.0000" or "8.5E+05". */
function plain(text: string): string {
  const number = withDecimalPoint(text);
  const isLong = /^(\d{4,}\.\d+|\d+\.\d{4,}|\d+(\.\d+)?e[+-]?\d+)$/i.test(number);
  return isLong ? String(Number(Number(number).toFixed(2))) : number;
}

function withUnit(cell: string, unit: string): string {
  return unit && BARE_NUMBER.test(cell) ? withDecimalPoint(cell) + unit : plain(cell);
}

function unreadable(cell: string, noun: string, examples: string): RowError {
  const doubt = /^\D*\d{1,3}\.\d{3}\D*$/.test(cell)
    ? "could be thousands or a decimal"
    : `is not ${noun}`;
  return new RowError(`${quoted(cell)} ${doubt}. Write it like ${examples}`);
}

function amountIn(cell: string, unit: string): number | null {
  return parseAmount(withUnit(cell, unit).replace(/(?<=\d) ?\$$/, ""));
}

export function readDollars(cell: string, unit = ""): number {
  const amount = amountIn(
    cell.replace(/ ?(p\.?a\.?|per (year|annum)|a year|\/(year|yr))$/i, ""),
    unit,
  );
  if (amount === null) throw unreadable(cell, "an amount", "780,000 or 780k");
  return amount;
}

/** Null for 0, which agency software writes where there is no price. */
export function readPrice(cell: string, unit = ""): number | null {
  const amount = amountIn(cell, unit);
  if (amount === null) throw unreadable(cell, "a price", "850,000, 850k or By negotiation");
  if (amount > 0 && amount < SMALLEST_SURE_PRICE && BARE_NUMBER.test(cell)) {
    throw new RowError(`${quoted(cell)} could be thousands or millions. Write it in full`);
  }
  return amount || null;
}

/** True for "Auction" or "Offers over $850,000", and false for a figure, however mistyped. */
export function isPriceText(cell: string): boolean {
  if (amountIn(cell, "") !== null) return false;
  const isQualified = /\p{L}{3}|\d\s*[km]?\s*([-–+]|to)|^[<>]/iu.test(cell);
  const isWords = [SALE_WORDS, PRICE_BRACKET].some((words) => words.test(fold(cell)));
  const isPhrase = [PRICE_PLURAL, STATUS_AS_PRICE].some((phrase) => phrase.test(cell));
  return isWords || isPhrase || (isQualified && priceInText(cell) !== null);
}

/** True for "$640 per week", and false where a rent is only mentioned beside a sale. */
export function isRent(text: string): boolean {
  const rest = text.replace(RENT, "");
  const isSale = /\b(auction|tender|deadline|sale|offers?)\b/i.test(text) || priceInText(rest);
  return !isSale && (FOR_RENT.test(text) || (rest !== text && !/\bnegotiation\b/i.test(text)));
}

export function readArea(cell: string, unit = ""): number {
  const text = withUnit(cell.replace(/ ?\(?(more or less|approx\.?)\)?$/i, ""), unit);
  const area = parseArea(text);
  if (area === null) throw unreadable(cell, "an area", "650, 1,012m² or 2.5ha");
  if (BARE_NUMBER.test(text) && area < LARGEST_DOUBTFUL_AREA && Number(text) % 1 > 0) {
    throw new RowError(`${quoted(cell)} could be hectares or square metres. Add ha or m²`);
  }
  return area;
}

function countIn(cell: string, noun: string): number {
  const text = plain(cell.replace(COUNTED, "")).toLowerCase();
  const named = NAMED_COUNTS.findIndex((names) => names.split("|").includes(text));
  if (named >= 0) return named;
  const [, count] = /^(\d+)(?:[.,]0+)?$/.exec(text) ?? [];
  if (count === undefined) throw new RowError(`${quoted(cell)} is not ${noun}`);
  return Number(count);
}

export function readCount(cell: string): number {
  return countIn(cell, "a whole number");
}

export function readCountWithHalves(cell: string): number {
  const [, whole] =
    /^(\d*)(?:\.50*| 1\/2)(?: ?bath[a-z]*)?$/i.exec(plain(cell.replace(/ ?½/, ".5"))) ?? [];
  return whole === undefined ? countIn(cell, "a whole or half number") : Number(whole) + 0.5;
}

/** A spreadsheet that formats a whole column as numbers writes 1965 as "1,965" or "1 965". */
export function readLargeCount(cell: string): number {
  return readCount(/^\d{1,3}([,\s]\d{3})+$/.test(cell) ? cell.replace(/\D/g, "") : cell);
}

export function readDegrees(cell: string): number {
  const text = cell.replace("−", "-").replace(",", ".").replace(/°$/, "");
  if (!/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text)) throw unreadable(cell, "in degrees", "-36.85");
  return Number(text);
}

/** A spreadsheet drops the zero that starts an Auckland or Northland postcode. */
export function readPostcode(cell: string): string {
  return /^\d{3,4}(\.0)?$/.test(cell) ? cell.replace(".0", "").padStart(4, "0") : cell;
}

/** Reads one of `options`, by its own name or by one of its others. */
export function choice<Option extends string>(
  options: Record<Option, string[]>,
): (cell: string) => Option {
  const entries = Object.entries<string[]>(options) as [Option, string[]][];
  return (cell) => {
    const found = entries.find(([name, others]) => [fold(name), ...others].includes(fold(cell)));
    if (found) return found[0];
    throw new RowError(
      `${quoted(cell)} is not one of ${entries.map(([name]) => fold(name)).join(", ")}`,
    );
  };
}

const yesOrNo = choice({ yes: ["y", "true", "1", "x"], no: ["n", "false", "0"] });

export function readFlag(cell: string): boolean {
  return /^[✓✔]$/.test(cell) || yesOrNo(cell) === "yes";
}

/** Splits on the first of these that the cell has: line breaks, bars, semicolons, commas. */
export function readFeatures(cell: string): string[] {
  const separator = BULLET.test(cell) ? "\n" : ["\n", "|", ";"].find((mark) => cell.includes(mark));
  return cell
    .split(separator ?? /,(?!\d{3})/)
    .map((feature) => feature.trim().replace(BULLET, ""))
    .filter(Boolean);
}

export function readImageLinks(cell: string): string[] {
  return cell
    .split(/\r?\n|[\s,;|]{1,9}(?=https?:\/\/|\/media\/)/i)
    .map((link) => link.trim().replaceAll(" ", "%20"))
    .filter(Boolean);
}

export function readFloorPlanLinks(cell: string): string[] {
  const links = readImageLinks(cell);
  if (links.some((link) => /\.pdf($|[?#])/i.test(link)))
    throw new RowError("A floor plan must be an image. Upload a PDF on the listing's desk");
  return links;
}

/** Each is then read by itself, so that one that cannot be read does not lose the others. */
export function splitOpenHomes(cell: string): string[] {
  return cell
    .split(/[\n;|]|(?<=[ap]m|:\d\d)(?:,| &| and) */i)
    .map((text) => text.trim())
    .filter(Boolean)
    .slice(0, LIMITS.openHomes + 1);
}
