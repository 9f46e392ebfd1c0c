import { distance } from "fastest-levenshtein";
import { LIMITS } from "#domain/limits.ts";
import type { SearchPage } from "#domain/routes/search.ts";
import type { SearchFilters } from "#domain/search/filters.ts";
import { foldedWords, toPhrase } from "#domain/search/words.ts";
import type { Catalogue } from "./catalogue.ts";
import { listPlaces, type Place } from "./places.ts";

const LONGEST_NAME_WORDS = 3;
/** Text with more unknown words than this is not a misspelt place. */
const MOST_UNKNOWN_WORDS = 3;

const SPELT = ["folded"] as const;
const SPELT_OR_KEYED = ["folded", "key"] as const;

type Guess = { name: string; slips: number };

function slipsAllowed(text: string): number {
  if (text.length <= 4) return text.length === 4 ? 1 : 0;
  return text.length < 11 ? 2 : 3;
}

/** Of names that are as near, the place with the most homes. */
function nearestPlace(places: Place[], text: string): Guess | null {
  const typed = toPhrase(text);
  let best: Guess | null = null;
  let allowed = slipsAllowed(typed.folded);
  for (const { name, phrase } of places) {
    // "Mt Edn" is nearest to "Mount Eden" by key, and "Mout Eden" as it is spelt.
    for (const form of phrase.key === phrase.folded ? SPELT : SPELT_OR_KEYED) {
      if (Math.abs(phrase[form].length - typed[form].length) > allowed) continue;
      const slips = distance(typed[form], phrase[form]);
      if (slips > allowed) continue;
      best = { name, slips };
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
): { name: string; start: number; length: number } | null {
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

/** The search with its misspelt places put right, provided that it then finds something. */
export function didYouMean(catalogue: Catalogue, typed: SearchFilters): SearchPage["did_you_mean"] {
  const { showDemoData } = typed;
  const places = listPlaces(catalogue, showDemoData);
  const isUnknown = (filter: SearchFilters): boolean =>
    catalogue.count({ ...filter, showDemoData }) === 0;
  const names: string[] = [];

  function correctName(kind: Place["kind"], text: string): string {
    if (!isUnknown(kind === "region" ? { region: text } : { [kind]: [text] })) return text;
    const guess = nearestPlace(
      places.filter((place) => place.kind === kind),
      text,
    );
    if (guess) names.push(guess.name);
    return guess?.name ?? text;
  }

  function correctText(text: string): string {
    const words = foldedWords(text);
    const unknown = words.filter((q) => isUnknown({ q }));
    if (unknown.length === 0 || unknown.length > MOST_UNKNOWN_WORDS) return text;
    for (const word of unknown) {
      const guess = words.includes(word) && placeAround(places, words, words.indexOf(word));
      if (!guess) continue;
      words.splice(guess.start, guess.length, guess.name);
      names.push(guess.name);
    }
    return words.join(" ").slice(0, LIMITS.searchText);
  }

  const filters = {
    ...typed,
    q: typed.q && correctText(typed.q),
    suburb: typed.suburb?.map((text) => correctName("suburb", text)),
    city: typed.city?.map((text) => correctName("city", text)),
    region: typed.region && correctName("region", typed.region),
  };
  const total = names.length > 0 ? catalogue.count(filters) : 0;
  return total > 0 ? { name: names.join(", "), filters, total } : null;
}
