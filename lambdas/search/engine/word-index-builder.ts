import { foldedWords, symbolOf } from "#domain/search/words.ts";
import { runningTotals, writeGap } from "./gaps.ts";
import { indexGrams } from "./grams.ts";
import type { Token } from "./lexicon.ts";
import { addRow, rowSetLength } from "./row-set.ts";
import type { WordIndex } from "./word-index.ts";

/** A word in more than this share of rows gets a row set, which is quicker to merge than a list. */
const COMMON_SHARE = 1 / 24;

export class WordIndexBuilder {
  readonly #numbers = new Map<string, number>();
  readonly #lastTextWithWord: number[] = [];
  #texts = 0;

  /** The numbers of the tokens' distinct words. */
  encode(tokens: Token[]): Uint32Array {
    const textNumber = ++this.#texts;
    const words: number[] = [];
    for (const token of tokens) {
      for (const word of token.words) {
        if (this.#lastTextWithWord[word] === textNumber) continue;
        this.#lastTextWithWord[word] = textNumber;
        words.push(word);
      }
    }
    return new Uint32Array(words);
  }

  numberWords(token: string): number[] {
    const words = foldedWords(token);
    return [...words, ...words.flatMap((word) => symbolOf(word) ?? [])].map((word) => {
      const known = this.#numbers.get(word);
      if (known !== undefined) return known;
      this.#numbers.set(word, this.#numbers.size);
      return this.#lastTextWithWord.push(0) - 1;
    });
  }

  /** `rows` holds what `encode` gave for each row's text. */
  build(rows: Uint32Array[]): WordIndex {
    const { starts, postings } = invert(rows, this.#numbers.size);
    const words = [...this.#numbers]
      .map(([text, word]) => ({ text, rows: postings.subarray(starts[word], starts[word + 1]) }))
      .filter((word) => word.rows.length > 0);
    const common = words.filter((word) => word.rows.length > rows.length * COMMON_SHARE);
    const rare = words.filter((word) => word.rows.length <= rows.length * COMMON_SHARE);

    const setLength = rowSetLength(rows.length);
    const commonRows = new Uint32Array(common.length * setLength);
    common.forEach((word, i) => {
      const set = commonRows.subarray(i * setLength);
      for (const row of word.rows) addRow(set, row);
    });

    const texts = [...common, ...rare].map(({ text }) => text);
    const rareLists = rare.map((word) => word.rows);
    return {
      vocabulary: texts.join(""),
      wordStarts: runningTotals(texts.map((text) => text.length)),
      gramWords: indexGrams(texts),
      commonRows,
      ...packGaps(rareLists, common.length),
    };
  }
}

/** From each row's words to each word's rows, by a counting sort. */
function invert(
  rows: Uint32Array[],
  wordCount: number,
): { starts: Uint32Array; postings: Uint32Array } {
  const counts = new Uint32Array(wordCount);
  for (const words of rows) for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  const starts = runningTotals(counts);
  const next = starts.slice();
  const postings = new Uint32Array(starts[wordCount] ?? 0);
  rows.forEach((words, row) => {
    for (const word of words) {
      const at = next[word] ?? 0;
      postings[at] = row;
      next[word] = at + 1;
    }
  });
  return { starts, postings };
}

function packGaps(lists: Uint32Array[], first: number): Pick<WordIndex, "rareRows" | "rareStarts"> {
  const MAX_GAP_BYTES = 5;
  const bytes = new Uint8Array(lists.reduce((sum, rows) => sum + rows.length, 0) * MAX_GAP_BYTES);
  const rareStarts = new Uint32Array(first + lists.length + 1);
  let at = 0;
  lists.forEach((rows, i) => {
    let previous = 0;
    for (const row of rows) {
      at = writeGap(bytes, at, row - previous);
      previous = row;
    }
    rareStarts[first + i + 1] = at;
  });
  return { rareRows: bytes.slice(0, at), rareStarts };
}
