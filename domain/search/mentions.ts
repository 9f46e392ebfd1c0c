import type { Listing } from "#domain/listings/listing.ts";
import { DENIED, markDenials } from "./denials.ts";
import { BREAK, stemsOf } from "./stems.ts";
import { namesOfTerm } from "./terms.ts";

// A mention is a word as `words` compares it. A listing and a search are read alike, so a search for
// "no body corporate" finds the listings that say just that, and one for "body corporate" does not.

/** These are skipped, so that "walk to beach" is "walk to the beach". */
const SMALL_WORDS = new Set(
  stemsOf("a an the and of to with for").flatMap((word) => [word, DENIED + word]),
);

/** Marks a word of the street address, where "Pool Road" promises no pool. */
const IN_STREET = "@";

type Worded = Pick<
  Listing,
  "title" | "description" | "highlights" | "price_text" | "address_line1"
>;

/** A listing's texts as stems, with their denials marked. `prose` starts with the title. */
export type Reading = Record<"title" | "prose" | "priceText" | "street", string[]>;

/** `stem` is for a caller that reads many listings, and remembers the words that it has met. */
export function readListing(listing: Worded, stem = stemsOf): Reading {
  const read = (...lines: (string | null)[]): string[] =>
    markDenials(stem(`${lines.join(" \n ")} \n`));
  return {
    title: read(listing.title),
    prose: read(listing.title, listing.description, ...listing.highlights),
    priceText: read(listing.price_text),
    street: stem(listing.address_line1),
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
  const ways = names?.flatMap(spellings) ?? [...spellings(clause), inStreet(stemsOf(clause))];
  return ways.filter(({ length }) => length > 0);
}
