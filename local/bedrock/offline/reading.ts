import { LIMITS } from "#domain/limits.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { type Reading, readSentence } from "#domain/search/sentence/read.ts";

/** Enough to tell what kind of question it is. A search is read by the site, which knows its homes. */
export function roughReading(question: string): Reading {
  const market = {
    gazetteer: builtInGazetteer(),
    hasHomes: () => true,
    addressNamed: () => undefined,
    now: Date.now(),
  };
  return readSentence(question.slice(0, LIMITS.searchText), market);
}
