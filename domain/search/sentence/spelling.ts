import { groupBy } from "#domain/places/place.ts";

const SHORTEST_GUESS = 5;
const SHORTEST_WITH_TWO_SLIPS = 9;

/** The letters that a slip takes from each word: one wrong, one extra, one missing or two swapped. */
const SLIPS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [2, 2],
] as const;

function isWithin(slips: number, typed: string, word: string): boolean {
  if (slips === 0 || typed === word) return typed === word;
  if (Math.abs(typed.length - word.length) > slips) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return SLIPS.some(
    ([fromTyped, fromWord]) =>
      (fromTyped < 2 || isSwap) &&
      isWithin(slips - 1, typed.slice(at + fromTyped), word.slice(at + fromWord)),
  );
}

/** Finds the word that was meant. People seldom get the first letter wrong. */
export class Speller {
  readonly #byInitial: Map<string, string[]>;

  constructor(words: string[]) {
    this.#byInitial = groupBy([...new Set(words)], (word) => word.charAt(0));
  }

  /** Of words that are as near, the first. */
  nearest(typed: string): string | undefined {
    if (typed.length < SHORTEST_GUESS) return undefined;
    const allowed = typed.length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2;
    const near = (this.#byInitial.get(typed.charAt(0)) ?? []).filter((word) =>
      isWithin(allowed, typed, word),
    );
    return (
      near.find((word) => word === typed) ??
      near.find((word) => isWithin(1, typed, word)) ??
      near[0]
    );
  }
}

/** The words that matter most to a search, and so are worth putting right. */
export const KEYWORDS = new Speller(
  `apartment apartments townhouse townhouses house houses section sections lifestyle bedroom
  bedrooms bathroom bathrooms carpark carparks freehold leasehold auction auctions deadline
  negotiation hectare hectares million under between around budget cheapest weekend saturday sunday
  tomorrow garage double views swimming renovated bungalow villa cottage character waterfront
  beachfront ensuite grammar school friendly investment property properties`.split(/\s+/),
);
