import { builtInGazetteer } from "#domain/places/built-in.ts";
import { readSentence } from "#domain/search/sentence/read.ts";

export const gazetteer = builtInGazetteer();

/** Wednesday 31 March 2027 in New Zealand, while it is still Tuesday in UTC. */
export const WEDNESDAY = Date.parse("2027-03-31T08:00:00+13:00");

/** Every place has homes, and no listing has a word that is misspelt. */
export const anyMarket = {
  gazetteer,
  now: WEDNESDAY,
  hasHomes: ({ words }) => !words,
  addressNamed: () => undefined,
};

/** A sentence's filters, with names in place of ids, and anything that was set aside. */
export function read(sentence, market = anyMarket) {
  const { filters, setAside } = readSentence(sentence, market);
  return {
    ...filters,
    place: filters.place?.map((id) => gazetteer.byId(id).name),
    excludePlace: filters.excludePlace?.map((id) => gazetteer.byId(id).name),
    setAside: setAside.length > 0 ? setAside : undefined,
  };
}
