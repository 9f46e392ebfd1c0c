import { foldedWords, symbolOf } from "#domain/search/words.ts";
import { readList } from "./gaps.ts";
import { candidateWords } from "./grams.ts";
import { addAll, addRow, keepOnly, type RowSet } from "./row-set.ts";
import type { Segment } from "./segment.ts";

export type WordIndex = Pick<
  Segment,
  "vocabulary" | "wordStarts" | "gramWords" | "commonRows" | "rareRows" | "rareStarts"
>;

/** "St" and "to" are inside thousands of words. Such terms are few, so their rows are cached. */
const SHORT_TERM = /^[a-z0-9]{1,2}$/;
const shortTerms = new WeakMap<WordIndex, Map<string, RowSet>>();

/** Narrows `rows` to those whose text holds every word of `text`. Punctuation alone matches none. */
export function keepRowsWithText(index: WordIndex, rows: RowSet, text: string): void {
  const terms = new Set(foldedWords(text));
  if (terms.size === 0) rows.fill(0);
  const known = shortTerms.get(index) ?? new Map<string, RowSet>();
  shortTerms.set(index, known);
  for (const term of terms) {
    const found = known.get(term) ?? rowsWithTerm(index, term, rows.length);
    if (SHORT_TERM.test(term)) known.set(term, found);
    keepOnly(rows, found);
  }
}

function rowsWithTerm(index: WordIndex, term: string, setLength: number): RowSet {
  const found = new Uint32Array(setLength);
  const symbol = symbolOf(term);
  if (symbol) addRowsContaining(index, symbol, found);
  addRowsContaining(index, term, found);
  return found;
}

/** A term holds no space, so it occurs in a text exactly when it occurs in one of its words. */
function addRowsContaining(index: WordIndex, term: string, found: RowSet): void {
  const { vocabulary, wordStarts, gramWords, commonRows } = index;
  for (const word of candidateWords(gramWords, wordStarts.length - 1, term)) {
    if (!vocabulary.slice(wordStarts[word], wordStarts[word + 1]).includes(term)) continue;
    const start = word * found.length;
    if (start < commonRows.length) addAll(found, commonRows.subarray(start, start + found.length));
    else addRareRows(index, word, found);
  }
}

function addRareRows({ rareRows, rareStarts }: WordIndex, word: number, found: RowSet): void {
  const rows = readList(rareRows, rareStarts, word);
  for (let i = 0; i < rows.length; i++) addRow(found, rows[i] ?? 0);
}
