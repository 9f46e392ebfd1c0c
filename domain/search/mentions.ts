import { DENIED, markDenials } from "./denials.ts";
import { BREAK, stemsOf } from "./stems.ts";
import { namesOfTerm, narrowerNames } from "./terms.ts";

// A mention is a word as `words` compares it. A listing and a search are read alike, so a search for
// "no body corporate" finds the listings that say just that, and one for "body corporate" does not.

/** These are skipped, so that "walk to beach" is "walk to the beach". */
const SMALL_WORDS = new Set(
  stemsOf("a an the and of to with for").flatMap((word) => [word, DENIED + word]),
);

/** Marks a word of the street address, where "Pool Road" promises no pool. */
const IN_STREET = "@";

/** A listing's texts as stems. `prose` is the title, the description and the key features. */
export type Reading = Record<"title" | "prose" | "priceText" | "street", string[]>;

type Texts = Record<"title" | "description" | "features" | "priceText" | "street", string[]>;

/** Marks the denials in the stems of a listing's texts, and ends each with a break. */
export function readListing({ title, description, features, priceText, street }: Texts): Reading {
  return {
    title: markDenials([...title, BREAK]),
    prose: markDenials(title.concat(BREAK, description, BREAK, features, BREAK)),
    priceText: markDenials([...priceText, BREAK]),
    street,
  };
}

function withoutSmallWords(stems: string[]): string[] {
  return stems.filter((stem) => !SMALL_WORDS.has(stem));
}

function inStreet(stems: string[]): string[] {
  return withoutSmallWords(stems).flatMap((stem) => (stem === BREAK ? [] : IN_STREET + stem));
}

/** In order, and ending with a break. */
export function mentionsOf({ prose, street }: Reading): string[] {
  return withoutSmallWords(prose).concat(inStreet(street), BREAK);
}

/** A phrase, and the same as one word if it has two, since sellers write "heatpump" too. */
function spellings(text: string): string[][] {
  const mentions = withoutSmallWords(markDenials(stemsOf(text)));
  return mentions.length === 2 ? [mentions, [mentions.join("")]] : [mentions];
}

/** The runs of mentions that one clause of a search stands for. Any one of them will do. */
export function waysToSay(clause: string): string[][] {
  const names = namesOfTerm(clause);
  const ways = names
    ? [...names, ...narrowerNames(names)].flatMap(spellings)
    : [...spellings(clause), inStreet(stemsOf(clause))];
  return ways.filter(({ length }) => length > 0);
}
