import { stemsOf } from "#domain/search/stems.ts";

/** A run of text between spaces: the numbers of its words for `q`, and its stems for `words`. */
export type Token = { words: number[]; stems: string[] };

/** Reads each distinct token once. Folding is slow, and most tokens have been seen before. */
export class Lexicon {
  readonly #tokens = new Map<string, Token>();
  readonly #stems = new Map<string, string>();
  readonly #numberWords: (token: string) => number[];

  constructor(numberWords: (token: string) => number[]) {
    this.#numberWords = numberWords;
  }

  tokensOf(text: string | null): Token[] {
    return (text ?? "").split(" ").map((token) => this.#tokens.get(token) ?? this.#learn(token));
  }

  #learn(text: string): Token {
    // Equal stems share one string, so that later look-ups need not compare their letters.
    const stems = stemsOf(text).map((stem) => {
      if (!this.#stems.has(stem)) this.#stems.set(stem, stem);
      return this.#stems.get(stem) ?? stem;
    });
    const token = { words: this.#numberWords(text), stems };
    this.#tokens.set(text, token);
    return token;
  }
}

export function stemsIn(tokens: Token[]): string[] {
  const stems: string[] = [];
  for (const token of tokens) for (const stem of token.stems) stems.push(stem);
  return stems;
}
