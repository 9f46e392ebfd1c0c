import { fold } from "#domain/text/fold.ts";
import type { Gazetteer } from "./gazetteer.ts";
import { isSettlement, type Place, placeKey } from "./place.ts";

const SUGGESTIONS = 8;

type Entry = { place: Place; key: string; keyWithCity: string; words: string; otherKeys: string[] };

const entriesOf = new WeakMap<Gazetteer, Entry[]>();

function toEntry(place: Place): Entry {
  const key = placeKey(place.name);
  return {
    place,
    key,
    keyWithCity: key + placeKey(place.city ?? ""),
    words: ` ${fold(place.name)}`,
    otherKeys: place.otherNames.map(placeKey),
  };
}

/** Towns and suburbs. Whole names first, then names that begin with the text, then names with a word that does. */
export function suggestPlaces(
  gazetteer: Gazetteer,
  text: string,
  kind?: "suburb" | "town",
): Place[] {
  const typedKey = placeKey(text);
  if (!typedKey) return [];
  // "St" may be short for Saint or the start of Stoke, so it is also tried as typed.
  const typed = ` ${fold(text)}`;
  const entries = entriesOf.get(gazetteer) ?? gazetteer.places.filter(isSettlement).map(toEntry);
  entriesOf.set(gazetteer, entries);
  const candidates = entries.filter(({ place }) => !kind || place.kind === kind);
  const matches = [
    ...candidates.filter(({ key, otherKeys }) => key === typedKey || otherKeys.includes(typedKey)),
    ...candidates.filter(({ key, words }) => key.startsWith(typedKey) || words.startsWith(typed)),
    ...candidates.filter(({ words }) => words.includes(typed)),
    ...candidates.filter(({ otherKeys }) => otherKeys.some((key) => key.startsWith(typedKey))),
    ...candidates.filter(({ keyWithCity }) => keyWithCity.startsWith(typedKey)),
  ];
  return [...new Set(matches)].slice(0, SUGGESTIONS).map(({ place }) => place);
}
