import { LIMITS } from "#domain/limits.ts";
import { DISTRICT_REGIONS, districtNamed } from "#domain/places/districts.ts";
import { fold } from "#domain/text/fold.ts";
import { DENIED, splitAtDenial } from "./denial.ts";
import { JOINING_WORDS } from "./joining-words.ts";
import {
  type KnownPlace,
  type Mention,
  type PlaceFilters,
  placeWithNoHomes,
  toPlaceFilters,
} from "./place-filters.ts";
import { usualName } from "./place-names.ts";
import { type Phrase, toPhrase } from "./words.ts";

/** A place, or the other words between two places, commas or joining words. */
type Term = {
  text: string;
  /** The joining words before it, each with a space after it. */
  gap: string;
  named: KnownPlace[];
  place?: KnownPlace;
  isDenied: boolean;
};

const LONGEST_NAME_WORDS = 5;

/** "Ponsonby Road" and "Nelson College" are not in Ponsonby and Nelson. */
const NAME_ENDINGS = new Set(
  `ave avenue close college cres crescent dr drive grammar highway lane parade pl place quay rd rise
  road school st street tce terrace way`.split(/\s+/),
);

const POSTCODE = /^\d{4}$/;

// These are tried on the words since the last place, each with a space after it.
const ENDS_DENIED = new RegExp(String.raw`(?:${DENIED}|\b(?:outside|out of) (?:of |the )*)$`, "i");
const CONTINUES_LIST = /^(?:(?:n?or|and|[&/]) (?:in |on )?)?(?:the )?$/i;

const HAS_OR = /(?:^| )(?:or|and|[&/]) /i;
/** Without "and", since "Ponsonby and a pool" names one place. */
const IS_OR = /^(?:and \/ or|or|\/) (?:in |on |the |maybe |perhaps )*$/i;
const COULD_BE_NAME = /^\p{L}[\p{L}\p{M}'’. -]+\p{L}$/u;
const NO_PLACE_IN_PARTICULAR =
  /^(?:similar|surround\w*|neighbouring|close|thereabouts)(?: suburbs?| areas?| towns?| by)?$/i;
/** Words that are never part of a place's name, such as "villa" in "Hamilton or Cambridge villa". */
const KIND_OF_HOME = /(?:^| )((?:bach|bungalow|cottage|studio|villa)(?:e?s)?)(?: (.*))?$/i;
const BEACH = /\b(?:near|to|from|by|along) the shore\b|\bthe shore of\b/i;

function placesNamed(places: KnownPlace[], typed: Phrase): KnownPlace[] {
  function lookUp({ folded, key }: Phrase): KnownPlace[] {
    const named = places.filter(({ phrase }) => phrase.key === key);
    const district = districtNamed(folded);
    if (!district) return named;
    // A district is known even with no homes, or "West Auckland" would be read as all of Auckland.
    const known = places.find(({ kind, name }) => kind === "district" && name === district);
    return [known ?? placeWithNoHomes(district, "district", DISTRICT_REGIONS[district])];
  }
  const named = lookUp(typed);
  const usual = named.length === 0 && usualName(typed);
  return usual ? lookUp(usual) : named;
}

/** A name that is a town in one place and a suburb in another stays text, which finds both. */
function meaning(named: KnownPlace[], nextWord: string): KnownPlace | undefined {
  const ofKind = (kind: KnownPlace["kind"]) => named.find((place) => place.kind === kind);
  if (NAME_ENDINGS.has(nextWord)) return undefined;
  if (ofKind("district")) return ofKind("district");
  if (nextWord === "region") return ofKind("region");
  if (ofKind("suburb") && ofKind("city")) return undefined;
  return ofKind("city") ?? ofKind("region") ?? ofKind("suburb");
}

/** The longest name that starts at a word. */
function nameAt(
  words: string[],
  at: number,
  places: KnownPlace[],
): { named: KnownPlace[]; length: number } | null {
  if (!fold(words[at] ?? "")) return null;
  for (let end = Math.min(at + LONGEST_NAME_WORDS, words.length); end > at; end--) {
    const typed = words.slice(at, end).join(" ");
    // Neither "Ōtara, South Auckland" nor "Takapuna North Shore" begins with a longer name.
    const cutsDistrict = fold(words[end] ?? "") === "shore" && /north$/i.test(typed);
    if (typed.includes(", ") || cutsDistrict || !fold(words[end - 1] ?? "")) continue;
    if (fold(typed) === "the shore" && BEACH.test(words.join(" "))) continue;
    const named = placesNamed(places, toPhrase(typed));
    if (named.length > 0) return { named, length: end - at };
  }
  return null;
}

function termsOf(words: string[], places: KnownPlace[]): Term[] {
  const terms: Term[] = [];
  let before = "";
  let gap = "";
  let wasDenied = false;
  for (let at = 0; at < words.length; ) {
    const { named = [], length = 1 } = nameAt(words, at, places) ?? {};
    const text = words.slice(at, at + length).join(" ");
    at += length;
    // In "Remuera, St Heliers" the "St" begins the next place.
    const nextWord = nameAt(words, at, places) ? "" : fold(words[at] ?? "");
    const isDenied: boolean =
      ENDS_DENIED.test(before) || (wasDenied && CONTINUES_LIST.test(before));
    const place = isDenied ? undefined : meaning(named, nextWord);
    const endsAddress = at === words.length - 1 && POSTCODE.test(nextWord);
    if (place && (endsAddress || [place.kind, "region", "area"].includes(nextWord))) at++;
    if (named.length > 0) wasDenied = isDenied;
    before = named.length > 0 ? "" : `${before}${text} `;

    const last = terms.at(-1);
    if (named.length === 0 && (!fold(text) || JOINING_WORDS.has(fold(text)))) {
      gap += `${text} `;
    } else if (!place && !gap && last && !last.place && !last.text.endsWith(",")) {
      terms.splice(-1, 1, { ...last, text: `${last.text} ${text}`, named: [] });
    } else {
      terms.push({ text, gap, named, place, isDenied });
      gap = "";
    }
  }
  return terms;
}

/** The place that "or" ties a term to, through any others between them. */
function placeBeside(terms: Term[], at: number): KnownPlace | undefined {
  const isTied = (i: number): boolean => i > 0 && IS_OR.test(terms[i]?.gap ?? "");
  let [first, last] = [at, at];
  while (isTied(first)) first--;
  while (isTied(last + 1)) last++;
  return terms.slice(first, last + 1).find(({ place }) => place)?.place;
}

/**
 * Unknown words that "or" joins to a place are read as a place too. As text they would have to be
 * in each listing, so "Hamilton or Cambridge" would find nothing while Cambridge has no homes.
 */
function alternativesIn(
  { text, named, isDenied }: Term,
  beside: KnownPlace | undefined,
): { meant: KnownPlace[]; rest: string } {
  const words = text.replace(/[,.?!]+$/, "");
  const isName = COULD_BE_NAME.test(words) && words.length <= LIMITS.placeName;
  if (!beside || !isName || isDenied || splitAtDenial(`${words} `)[1])
    return { meant: [], rest: text };
  if (named.length > 0 || NO_PLACE_IN_PARTICULAR.test(words)) return { meant: named, rest: "" };
  const [before, home = "", after = ""] = words.split(KIND_OF_HOME);
  const [name, rest] = before ? [before, `${home} ${after}`.trim()] : [after, home];
  const kind = beside.kind === "city" ? "city" : "suburb";
  return { meant: name ? [placeWithNoHomes(name, kind)] : [], rest };
}

/** Takes place names out of runs of words that keep their commas. Joining words go too. */
export function takePlaces(
  runs: string[][],
  places: KnownPlace[],
): PlaceFilters & { left: string[] } {
  const mentions: Mention[] = [];
  const left: string[] = [];
  for (const terms of runs.map((words) => termsOf(words, places))) {
    terms.forEach((term, at) => {
      const { meant, rest } = term.place
        ? { meant: [term.place], rest: "" }
        : alternativesIn(term, placeBeside(terms, at));
      if (rest) left.push(rest.replaceAll(",", ""));
      for (const place of meant) {
        const followsOr = mentions.length > 0 && HAS_OR.test(term.gap);
        mentions.push({ place, namesakes: term.named, followsOr });
      }
    });
  }
  return { ...toPlaceFilters(mentions), left };
}
