import { BREAK } from "#domain/search/stems.ts";
import { gapLength, runningTotals, writeGap } from "./gaps.ts";
import type { PhraseIndex } from "./phrase-index.ts";

/** A break takes up a position, so that no phrase runs across it, but is not listed. */
const BREAK_NUMBER = 0;

export class PhraseIndexBuilder {
  readonly #numbers = new Map([[BREAK, BREAK_NUMBER]]);

  /** The number of each mention, in order. */
  encode(mentions: string[]): Uint32Array {
    const numbers = new Uint32Array(mentions.length);
    mentions.forEach((mention, at) => {
      numbers[at] =
        this.#numbers.get(mention) ?? this.#numbers.set(mention, this.#numbers.size).size - 1;
    });
    return numbers;
  }

  /** `rows` holds what `encode` gave for each row. */
  build(rows: Uint32Array[]): PhraseIndex {
    const sizes = new Uint32Array(this.#numbers.size);
    this.#forEachGap(rows, (mention, gap) => {
      sizes[mention] = (sizes[mention] ?? 0) + gapLength(gap);
    });
    const mentionStarts = runningTotals(sizes);
    const next = mentionStarts.slice();
    const mentionPositions = new Uint8Array(mentionStarts.at(-1) ?? 0);
    this.#forEachGap(rows, (mention, gap) => {
      next[mention] = writeGap(mentionPositions, next[mention] ?? 0, gap);
    });
    return {
      mentions: [...this.#numbers.keys()],
      mentionStarts,
      mentionPositions,
      rowStarts: runningTotals(rows.map(({ length }) => length)),
    };
  }

  /** Visits every mention, with how far it is from the last one of the same number. */
  #forEachGap(rows: Uint32Array[], visit: (mention: number, gap: number) => void): void {
    const last = new Uint32Array(this.#numbers.size);
    let position = 0;
    for (const mentions of rows) {
      for (let i = 0; i < mentions.length; i++, position++) {
        const mention = mentions[i] ?? BREAK_NUMBER;
        if (mention === BREAK_NUMBER) continue;
        visit(mention, position - (last[mention] ?? 0));
        last[mention] = position;
      }
    }
  }
}
