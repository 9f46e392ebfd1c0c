import { stemsOf } from "./stems.ts";

/** Phrases to look for among a text's stems. */
export class PhraseList {
  /** The longest first. */
  readonly #phrases: string[][];
  readonly #byFirstStem = new Map<string, string[][]>();

  /** `list` has commas between its phrases, and may run over several lines. */
  constructor(list: string) {
    this.#phrases = list
      .split(",")
      .map((phrase) => stemsOf(phrase.trim()))
      .filter(({ length }) => length > 0)
      .sort((a, b) => b.length - a.length);
    for (const phrase of this.#phrases) {
      const [first = ""] = phrase;
      this.#byFirstStem.set(first, [...(this.#byFirstStem.get(first) ?? []), phrase]);
    }
  }

  get firstStems(): string[] {
    return [...this.#byFirstStem.keys()];
  }

  /** How many stems the longest phrase that starts at `at` has, or 0. */
  lengthAt(stems: string[], at: number): number {
    const phrases = this.#byFirstStem.get(stems[at] ?? "");
    return phrases?.find((phrase) => standsAt(phrase, stems, at))?.length ?? 0;
  }

  /** Whether one of the phrases comes just before `at`. */
  endsAt(stems: string[], at: number): boolean {
    return this.#phrases.some((phrase) => standsAt(phrase, stems, at - phrase.length));
  }
}

function standsAt(phrase: string[], stems: string[], at: number): boolean {
  return phrase.every((stem, i) => stems[at + i] === stem);
}
