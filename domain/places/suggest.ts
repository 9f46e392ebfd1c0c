import { fold } from "#domain/text/fold.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { isSettlement, type Place, placeKey } from "./place.ts";

const SUGGESTIONS = 8;

type Entry = {
  place: Place;
  key: string;
  keysWithHolder: string[];
  words: string;
  otherKeys: string[];
};

const entriesOf = new WeakMap<Gazetteer, Entry[]>();

function toEntry(place: Place): Entry {
  const key = placeKey(place.name);
  return {
    place,
    key,
    keysWithHolder: [place.city, place.region].map((holder) => key + placeKey(holder ?? "")),
    words: ` ${fold(place.name)}`,
    otherKeys: place.otherNames.map(placeKey),
  };
}

/** Whole names first, then names that begin with the text, then names with a word that does. */
export function placesMatching(gazetteer: Gazetteer, text: string): Place[] {
  const typedKey = placeKey(text);
  if (!typedKey) return [];
  // "St" may be short for Saint or the start of Stoke, so it is also tried as typed.
  const typed = ` ${fold(text)}`;
  const entries = entriesOf.get(gazetteer) ?? gazetteer.places.map(toEntry);
  entriesOf.set(gazetteer, entries);
  const matches = [
    ...entries.filter(({ key, otherKeys }) => key === typedKey || otherKeys.includes(typedKey)),
    ...entries.filter(({ key, words }) => key.startsWith(typedKey) || words.startsWith(typed)),
    ...entries.filter(({ words }) => words.includes(typed)),
    ...entries.filter(({ otherKeys }) => otherKeys.some((key) => key.startsWith(typedKey))),
    ...entries.filter(({ keysWithHolder }) =>
      keysWithHolder.some((key) => key.startsWith(typedKey)),
    ),
  ];
  return [...new Set(matches)].map(({ place }) => place);
}

/** The best few towns and suburbs. */
export function suggestPlaces(
  gazetteer: Gazetteer,
  text: string,
  kind?: "suburb" | "town",
): Place[] {
  return placesMatching(gazetteer, text)
    .filter((place) => (kind ? place.kind === kind : isSettlement(place)))
    .slice(0, SUGGESTIONS);
}
