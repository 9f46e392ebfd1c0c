import { distance } from "fastest-levenshtein";
import { LIMITS } from "#domain/limits.ts";
import { DISTRICTS, namesOf } from "#domain/places/districts.ts";
import type { SearchPage } from "#domain/routes/search.ts";
import { NO_PLACE, unionOfPlaces } from "#domain/search/combine.ts";
import { compactSearch, type SearchFilters } from "#domain/search/filters.ts";
import { foldedWords, toPhrase } from "#domain/search/words.ts";
import type { Catalogue } from "./catalogue.ts";
import type { KnownPlace } from "./places.ts";
import { listPlaces } from "./places.ts";
import { splitAtDenial } from "./split-at-denial.ts";

const LONGEST_NAME_WORDS = 3;
/** Text with more unknown words than this is not a misspelt place. */
const MOST_UNKNOWN_WORDS = 3;

const SPELT = ["folded"] as const;
const SPELT_OR_KEYED = ["folded", "key"] as const;

type Place = Omit<KnownPlace, "inside">;
type PlaceFilter = "suburb" | "city" | "regions" | "region";
type Guess = { place: Place; slips: number };

function slipsAllowed(text: string): number {
  if (text.length <= 4) return text.length === 4 ? 1 : 0;
  return text.length < 11 ? 2 : 3;
}

/** Of names that are as near, the place with the most homes. */
function nearestPlace(places: Place[], text: string): Guess | null {
  const typed = toPhrase(text);
  let best: Guess | null = null;
  let allowed = slipsAllowed(typed.folded);
  for (const place of places) {
    const { phrase } = place;
    // "Mt Edn" is nearest to "Mount Eden" by key, and "Mout Eden" as it is spelt.
    for (const form of phrase.key === phrase.folded ? SPELT : SPELT_OR_KEYED) {
      if (Math.abs(phrase[form].length - typed[form].length) > allowed) continue;
      const slips = distance(typed[form], phrase[form]);
      if (slips > allowed) continue;
      best = { place, slips };
      allowed = slips - 1;
    }
  }
  return best;
}

/** The longest run of words around `at` that nearly names a place. */
function placeAround(
  places: Place[],
  words: string[],
  at: number,
): { place: Place; start: number; length: number } | null {
  for (let length = LONGEST_NAME_WORDS; length > 0; length--) {
    const [best] = Array.from({ length }, (_, before) => at - before)
      .filter((start) => start >= 0 && start + length <= words.length)
      .flatMap((start) => {
        const guess = nearestPlace(places, words.slice(start, start + length).join(" "));
        return guess ? { ...guess, start, length } : [];
      })
      .sort((a, b) => a.slips - b.slips);
    if (best) return best;
  }
  return null;
}

/**
 * Districts are tried first, so that they win over a town of the same name. Those with no homes
 * are included, or East Auckland would be corrected to West Auckland.
 */
const DISTRICT_NAMES = DISTRICTS.flatMap((name) =>
  namesOf(name).map((other): Place => ({ name, kind: "district", phrase: toPhrase(other) })),
);

/** The search with its misspelt places put right, provided that it then finds something. */
export function didYouMean(catalogue: Catalogue, typed: SearchFilters): SearchPage["did_you_mean"] {
  const { showDemoData } = typed;
  const places = [...DISTRICT_NAMES, ...listPlaces(catalogue, showDemoData)];
  const isUnknown = (filter: SearchFilters): boolean =>
    catalogue.count({ ...filter, showDemoData }) === 0;
  const meant: Place[] = [];
  const districtsMeant = (): string[] =>
    meant.filter(({ kind }) => kind === "district").map(({ name }) => name);

  /** The text that replaces the misspelling. A district moves to its own filter instead. */
  function accept(place: Place): string[] {
    meant.push(place);
    return place.kind === "district" ? [] : [place.name];
  }

  /** Whether a name can move to `district` without changing how the places combine. */
  function canMove(filter: PlaceFilter, names: string[]): boolean {
    if (typed.anyPlace) return filter !== "region";
    return names.length === 1 && !typed.district?.length && districtsMeant().length === 0;
  }

  function correctNames(filter: PlaceFilter, names?: string[]): string[] | undefined {
    const kind = filter === "regions" ? "region" : filter;
    return names?.flatMap((text) => {
      if (!isUnknown(kind === "region" ? { region: text } : { [kind]: [text] })) return [text];
      const kinds = canMove(filter, names) ? [kind, "district"] : [kind];
      const guess = nearestPlace(
        places.filter((place) => kinds.includes(place.kind)),
        text,
      );
      return guess ? accept(guess.place) : [text];
    });
  }

  function correctPlaces(): SearchFilters {
    // A district that was typed as text replaces the earlier places, as it would if spelt right.
    if (districtsMeant().length > 0) return { ...NO_PLACE, district: districtsMeant() };
    const corrected = {
      suburb: correctNames("suburb", typed.suburb),
      city: correctNames("city", typed.city),
      regions: correctNames("regions", typed.regions),
      region: typed.region && correctNames("region", [typed.region])?.[0],
    };
    const district = unionOfPlaces(typed.district, districtsMeant());
    return district.length > 0 ? { ...corrected, district } : corrected;
  }

  function correctText(text: string): string {
    // Each word of "north shore" may be in some listing, though none has both.
    const whole = nearestPlace(places, text)?.place;
    if (whole?.kind === "district" && isUnknown({ q: text })) return accept(whole).join(" ");
    const words = foldedWords(text);
    const unknown = words.filter((q) => isUnknown({ q }));
    if (unknown.length === 0 || unknown.length > MOST_UNKNOWN_WORDS) return text;
    for (const word of unknown) {
      const guess = words.includes(word) && placeAround(places, words, words.indexOf(word));
      if (guess) words.splice(guess.start, guess.length, ...accept(guess.place));
    }
    return words.join(" ");
  }

  // A guess at "not Kapiti" would offer the very place that was refused.
  const [wanted, denied] = splitAtDenial(typed.q ?? "");
  const q =
    typed.q &&
    `${wanted && correctText(wanted.trim())} ${denied}`.trim().slice(0, LIMITS.searchText);
  const corrected = { ...typed, q, ...correctPlaces() };
  const filters = districtsMeant().length > 0 ? compactSearch(corrected) : corrected;
  const total = meant.length > 0 ? catalogue.count(filters) : 0;
  return total > 0 ? { name: meant.map(({ name }) => name).join(", "), filters, total } : null;
}
