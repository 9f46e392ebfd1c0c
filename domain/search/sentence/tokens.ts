import { fold } from "#domain/text/fold.ts";

export type Unit = "thousand" | "million" | "m" | "sqm" | "hectare" | "acre";

/** An "m" is a million or a metre, which only a rule can tell. */
export type Quantity = { value: number; unit?: Unit; isDollars?: boolean };

/** A word, a sign or a quantity. `text` is folded, and the offsets are into the sentence. */
export type Token = { text: string; start: number; end: number; quantity?: Quantity };

const FIGURE = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d{1,3}(?: \d{3})? 000\b|\d+(?:\.\d+)?|(?<![\p{L}.])\.\d+`;
const WORD = String.raw`m2(?!\d)|\p{L}[\p{L}\p{M}'’‘ʻʼ]*`;
const SIGN = '[-–—$+<>~/&,;:.!?()%"“”]';
const PIECE = new RegExp(`(${FIGURE})|(${WORD})|${SIGN}`, "giu");

const NUMBER_WORDS = "one two three four five six seven eight nine ten".split(" ");
/** A full stop after one of these does not end a sentence. */
const ABBREVIATIONS = new Set("st mt pt nth sth no sq min max approx excl incl".split(" "));

/** Signs that only part one thought from the next all become a comma. Some signs mean nothing. */
function signText(sign: string, after: string, before: Token | undefined): string {
  if ("-–—".includes(sign)) {
    if (/^ ?[$\d]/.test(after)) return "-";
    return after.startsWith(" ") ? "," : "";
  }
  if (sign === ".") return ABBREVIATIONS.has(before?.text ?? "") ? "" : ",";
  if ("“”".includes(sign)) return '"';
  if (sign === ":") return "";
  return ";!?()".includes(sign) ? "," : sign;
}

/** Cuts a sentence into words, figures and signs. "3br/2ba" gives five tokens. */
export function tokenise(sentence: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: piece, 1: figure, 2: word, index: start } of sentence.matchAll(PIECE)) {
    const end = start + piece.length;
    const text =
      figure ?? (word ? fold(word) : signText(piece, sentence.slice(end, end + 2), tokens.at(-1)));
    const value = figure ? Number(figure.replace(/[, ]/g, "")) : NUMBER_WORDS.indexOf(text) + 1;
    if (text) tokens.push({ text, start, end, quantity: figure || value ? { value } : undefined });
  }
  return tokens;
}
