import { foldedWords, symbolOf } from "#domain/search/words.ts";
import { firstIndex } from "./bisect.ts";
import { addAll, addRow, covers, keepOnly, type RowSet } from "./row-set.ts";
import type { Segment } from "./segment.ts";

export type WordIndex = Pick<
  Segment,
  "vocabulary" | "wordStarts" | "commonRows" | "rareRows" | "rareStarts"
>;

/** Narrows `rows` to those whose text holds every word of `text`. Mere punctuation is in none. */
export function keepRowsWithText(index: WordIndex, rows: RowSet, text: string): void {
  const terms = [...new Set(foldedWords(text))].sort((a, b) => b.length - a.length);
  if (terms.length === 0) rows.fill(0);
  const found = new Uint32Array(rows.length);
  for (const term of terms) {
    found.fill(0);
    const symbol = symbolOf(term);
    if (symbol) addRowsContaining(index, symbol, found, rows);
    addRowsContaining(index, term, found, rows);
    keepOnly(rows, found);
  }
}

/**
 * A term holds no space, so it occurs in a text exactly when it occurs in one of its words. One
 * scan of the vocabulary finds those words, however many listings use them.
 */
function addRowsContaining(index: WordIndex, term: string, found: RowSet, wanted: RowSet): void {
  const { vocabulary, wordStarts, commonRows } = index;
  let rareWords = 0;
  for (let at = vocabulary.indexOf(term); at !== -1; ) {
    const word = firstIndex(wordStarts.length, (next) => (wordStarts[next] ?? 0) > at) - 1;
    const start = word * found.length;
    if (start < commonRows.length) {
      addAll(found, commonRows.subarray(start, start + found.length));
    } else {
      // A term as short as "a" is in thousands of words, but the first few already cover every row.
      if (rareWords++ % 64 === 0 && covers(found, wanted)) return;
      addRareRows(index, word, found);
    }
    at = vocabulary.indexOf(term, wordStarts[word + 1]);
  }
}

function addRareRows({ rareRows, rareStarts }: WordIndex, word: number, found: RowSet): void {
  const end = rareStarts[word + 1] ?? 0;
  let row = 0;
  let shift = 0;
  for (let at = rareStarts[word] ?? 0; at < end; at++) {
    const byte = rareRows[at] ?? 0;
    row += (byte & 0x7f) << shift;
    if (byte & 0x80) {
      shift += 7;
    } else {
      addRow(found, row);
      shift = 0;
    }
  }
}
