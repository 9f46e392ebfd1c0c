import { fold } from "#domain/text/fold.ts";
import { PLACES } from "./gazetteer.ts";
import { type Place, placeKey } from "./place.ts";

const SUGGESTIONS = 8;

type Entry = { place: Place; key: string; keyWithCity: string; words: string };

let entries: Entry[] | undefined;

function toEntry(place: Place): Entry {
  const key = placeKey(place.name);
  return { place, key, keyWithCity: key + placeKey(place.city), words: ` ${fold(place.name)}` };
}

/** Whole names first, then names that begin with the text, then names with a word that does. */
export function suggestPlaces(text: string, kind?: Place["kind"]): Place[] {
  const typedKey = placeKey(text);
  if (!typedKey) return [];
  // "St" may be short for Saint or the start of Stoke, so it is also tried as typed.
  const typed = ` ${fold(text)}`;
  entries ??= PLACES.map(toEntry);
  const candidates = entries.filter(({ place }) => !kind || place.kind === kind);
  const matches = [
    ...candidates.filter(({ key }) => key === typedKey),
    ...candidates.filter(({ key, words }) => key.startsWith(typedKey) || words.startsWith(typed)),
    ...candidates.filter(({ words }) => words.includes(typed)),
    ...candidates.filter(({ keyWithCity }) => keyWithCity.startsWith(typedKey)),
  ];
  return [...new Set(matches)].slice(0, SUGGESTIONS).map(({ place }) => place);
}
