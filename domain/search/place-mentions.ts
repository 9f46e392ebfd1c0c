import { fold } from "#domain/fold.ts";
import { LIMITS } from "#domain/limits.ts";
import type { SearchFilters } from "./filters.ts";
import { usualName } from "./place-names.ts";
import { type Phrase, toPhrase } from "./words.ts";

export type KnownPlace = { name: string; kind: "suburb" | "city" | "region"; phrase: Phrase };

type Taken = Pick<SearchFilters, "suburb" | "city" | "region"> & { left: string[] };

const LONGEST_NAME_WORDS = 5;

/** "Ponsonby Road" and "Nelson College" are not in Ponsonby and Nelson. */
const NAME_ENDINGS = new Set(
  `ave avenue close college cres crescent dr drive grammar highway lane parade pl place quay rd rise
  road school st street tce terrace way`.split(/\s+/),
);

const DENIALS = new Set(["not", "except", "excluding", "outside"]);
const POSTCODE = /^\d{4}$/;

/** As in "not in Auckland" and "outside of Nelson", which must never become filters for them. */
function isDenied(before: string[]): boolean {
  const word = before.map(fold).findLast((each) => each !== "in" && each !== "of");
  return DENIALS.has(word ?? "");
}

function placesNamed(places: KnownPlace[], typed: Phrase): KnownPlace[] {
  const named = places.filter(({ phrase }) => phrase.key === typed.key);
  const usual = named.length === 0 && usualName(typed);
  return usual ? places.filter(({ phrase }) => phrase.key === usual.key) : named;
}

/** A name that is a town in one place and a suburb in another stays text, which finds both. */
function meaning(named: KnownPlace[], nextWord: string): KnownPlace | undefined {
  const ofKind = (kind: KnownPlace["kind"]) => named.find((place) => place.kind === kind);
  if (nextWord === "region") return ofKind("region");
  if (NAME_ENDINGS.has(nextWord) || (ofKind("suburb") && ofKind("city"))) return undefined;
  return ofKind("city") ?? ofKind("region") ?? ofKind("suburb");
}

/** Takes place names, longest first, out of runs of words. */
export function takePlaces(runs: string[][], places: KnownPlace[]): Taken {
  const found = { suburb: new Set<string>(), city: new Set<string>(), region: new Set<string>() };
  const left: string[] = [];

  function mentionAt(words: string[], at: number): { named: KnownPlace[]; length: number } | null {
    for (let length = Math.min(LONGEST_NAME_WORDS, words.length - at); length > 0; length--) {
      const named = placesNamed(places, toPhrase(words.slice(at, at + length).join(" ")));
      if (named.length > 0) return { named, length };
    }
    return null;
  }

  for (const words of runs) {
    for (let at = 0; at < words.length; ) {
      const { named = [], length = 1 } = mentionAt(words, at) ?? {};
      const end = at + length;
      // In "Remuera, St Heliers" the "St" begins the next place.
      const nextWord = mentionAt(words, end) ? "" : fold(words[end] ?? "");
      const place = isDenied(words.slice(0, at)) ? undefined : meaning(named, nextWord);
      if (place && found[place.kind].size < (place.kind === "region" ? 1 : LIMITS.searchPlaces)) {
        found[place.kind].add(place.name);
        const endsAddress = end === words.length - 1 && POSTCODE.test(nextWord);
        at = nextWord === place.kind || endsAddress ? end + 1 : end;
      } else {
        left.push(...words.slice(at, end));
        at = end;
      }
    }
  }
  return { suburb: [...found.suburb], city: [...found.city], region: [...found.region][0], left };
}
