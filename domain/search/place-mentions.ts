import { fold } from "#domain/fold.ts";
import { LIMITS } from "#domain/limits.ts";
import { DENIED } from "./denial.ts";
import { DISTRICT_REGIONS, districtNamed } from "./districts.ts";
import type { SearchFilters } from "./filters.ts";
import { usualName } from "./place-names.ts";
import { type Phrase, toPhrase } from "./words.ts";

export type KnownPlace = {
  name: string;
  kind: "suburb" | "city" | "district" | "region";
  within: string | null;
  phrase: Phrase;
};

type Mention = {
  place: KnownPlace;
  /** Follows "or". */
  isAlternative: boolean;
  /** Only says where the place before it is, as Auckland does in "Ponsonby, Auckland". */
  isQualifier: boolean;
};

type PlaceFilters = Pick<SearchFilters, KnownPlace["kind"] | "anyPlace">;

const LONGEST_NAME_WORDS = 5;

/** "Ponsonby Road" and "Nelson College" are not in Ponsonby and Nelson. */
const NAME_ENDINGS = new Set(
  `ave avenue close college cres crescent dr drive grammar highway lane parade pl place quay rd rise
  road school st street tce terrace way`.split(/\s+/),
);

const POSTCODE = /^\d{4}$/;

// These are tried on the words since the last place, each with a space after it.
const ENDS_DENIED = new RegExp(String.raw`(?:${DENIED}|\b(?:outside|out of) (?:of |the )*)$`, "i");
const ENDS_WITH_OR = /\b(?:or|and) (?:in |on |the )*$/i;
const CONTINUES_LIST = /^(?:(?:n?or|and) (?:in |on )?)?(?:the )?$/i;

/** A district is known even with no homes, or "West Auckland" would be read as all of Auckland. */
function districtsNamed(typed: Phrase): KnownPlace[] {
  const name = districtNamed(typed.folded);
  return name ? [{ name, kind: "district", within: DISTRICT_REGIONS[name], phrase: typed }] : [];
}

function placesNamed(places: KnownPlace[], typed: Phrase): KnownPlace[] {
  const lookUp = (name: Phrase): KnownPlace[] => [
    ...districtsNamed(name),
    ...places.filter(({ phrase }) => phrase.key === name.key),
  ];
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

function namesOfKind(mentions: Mention[], kind: KnownPlace["kind"]): string[] {
  return [...new Set(mentions.flatMap(({ place }) => (place.kind === kind ? place.name : [])))];
}

/** Places of different kinds narrow each other, unless "or" stands between them. */
function toFilters(mentions: Mention[]): PlaceFilters {
  const choices = mentions.filter(({ isQualifier }) => !isQualifier);
  const anyPlace = choices.some(
    ({ place, isAlternative }, i) => isAlternative && place.kind !== choices[i - 1]?.place.kind,
  );
  // A district needs no qualifier, and "Hutt Valley, Wellington" is outside the city of that name.
  const kept = anyPlace
    ? choices
    : mentions.filter((each, i) => !each.isQualifier || mentions[i - 1]?.place.kind !== "district");
  return {
    suburb: namesOfKind(kept, "suburb"),
    city: namesOfKind(kept, "city"),
    district: namesOfKind(kept, "district"),
    region: namesOfKind(kept, "region")[0],
    anyPlace,
  };
}

/** Takes place names, longest first, out of runs of words that keep their commas. */
export function takePlaces(
  runs: string[][],
  places: KnownPlace[],
): PlaceFilters & { left: string[] } {
  const mentions: Mention[] = [];
  const left: string[] = [];
  let lastNamed: KnownPlace[] = [];

  function mentionAt(words: string[], at: number): { named: KnownPlace[]; length: number } | null {
    for (let length = Math.min(LONGEST_NAME_WORDS, words.length - at); length > 0; length--) {
      const typed = words.slice(at, at + length).join(" ");
      // Neither "Ōtara, South Auckland" nor "Takapuna North Shore" begins with a longer name.
      const cutsDistrict = fold(words[at + length] ?? "") === "shore" && /north$/i.test(typed);
      if (typed.includes(", ") || cutsDistrict) continue;
      const named = placesNamed(places, toPhrase(typed));
      if (named.length > 0) return { named, length };
    }
    return null;
  }

  const hasRoom = ({ kind }: KnownPlace): boolean =>
    namesOfKind(mentions, kind).length < (kind === "region" ? 1 : LIMITS.searchPlaces);

  for (const words of runs) {
    let before = "";
    let wasDenied = false;
    for (let at = 0; at < words.length; ) {
      const { named = [], length = 1 } = mentionAt(words, at) ?? {};
      const end = at + length;
      // In "Remuera, St Heliers" the "St" begins the next place.
      const nextWord = mentionAt(words, end) ? "" : fold(words[end] ?? "");
      const isDenied: boolean =
        ENDS_DENIED.test(before) || (wasDenied && CONTINUES_LIST.test(before));
      const place = isDenied ? undefined : meaning(named, nextWord);
      if (place && hasRoom(place)) {
        const isAlternative = mentions.length > 0 && ENDS_WITH_OR.test(before);
        const holdsLast = lastNamed.some(({ within }) => within === place.name);
        mentions.push({ place, isAlternative, isQualifier: holdsLast && !isAlternative });
        lastNamed = named;
        const endsAddress = end === words.length - 1 && POSTCODE.test(nextWord);
        at = nextWord === place.kind || nextWord === "region" || endsAddress ? end + 1 : end;
      } else {
        left.push(...words.slice(at, end).map((word) => word.replace(",", "")));
        at = end;
      }
      if (named.length > 0) wasDenied = isDenied;
      before = named.length > 0 ? "" : `${before}${words[end - 1]} `;
    }
  }
  return { ...toFilters(mentions), left };
}
