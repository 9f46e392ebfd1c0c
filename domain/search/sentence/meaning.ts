import type { Place } from "#domain/places/place.ts";
import type { Search } from "#domain/search/filters.ts";
import { fold } from "#domain/text/fold.ts";

/** The filters that choose among options, and so can also leave options out. */
export type OptionFilter = "propertyType" | "tenure" | "saleMethod";

export type Meaning =
  /** `opposite` is what it means after a denial. A default gives way to any other phrase. */
  | { kind: "filters"; filters: Search; opposite?: Search; isDefault?: boolean }
  | { kind: "options"; filter: OptionFilter; options: string[] }
  /** Every place of the name, likeliest first. */
  | { kind: "place"; places: Place[] }
  /** Words that are looked for together. */
  | { kind: "term" }
  /** A word that no rule knows, which is looked for by itself. */
  | { kind: "word" }
  /** A wish that no filter can say, such as "within 10 km". */
  | { kind: "unusable" }
  /** These speak of the phrase before them, as in "pool not wanted" and "pool optional". */
  | { kind: "late denial" | "late indifference" }
  | { kind: "denial" | "indifference" | "or" | "and" | "comma" | "filler" };

/** A run of tokens with one meaning. `text` is as it was typed, and `key` is folded. */
export type Phrase = Meaning & { text: string; key: string };

export const FILLER: Meaning = { kind: "filler" };
export const TERM: Meaning = { kind: "term" };
export const UNUSABLE: Meaning = { kind: "unusable" };

export function sets(filters: Search, opposite?: Search): Meaning {
  return { kind: "filters", filters, opposite };
}

/** The same words, with another meaning. */
export const as = ({ text, key }: Phrase, meaning: Meaning): Phrase => ({ ...meaning, text, key });

/** Several phrases as one term. */
export function joined(phrases: Phrase[]): Phrase {
  const text = phrases.map((phrase) => phrase.text).join(" ");
  return { ...TERM, text: text.replace(/ \/ /g, "/"), key: fold(text) };
}

export const wordSet = (list: string): Set<string> => new Set(list.split(/\s+/));
