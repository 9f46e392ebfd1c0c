import { DISTRICT_REGIONS, districtNamed } from "#domain/places/districts.ts";
import type { PlaceSuggestion } from "#domain/routes/search.ts";
import type { SearchFilters } from "#domain/search/filters.ts";
import { namesBegunBy, usualName } from "#domain/search/place-names.ts";
import { foldedWords, type Phrase, phraseContains, toPhrase } from "#domain/search/words.ts";
import type { Catalogue } from "./catalogue.ts";
import { countByAddress } from "./place-index.ts";
import { placePhrases } from "./segment.ts";

const SUGGESTIONS = 8;

export type KnownPlace = {
  name: string;
  kind: PlaceSuggestion["kind"];
  phrase: Phrase;
  /** The keys of the other places in its homes' commonest address. */
  inside: Partial<Record<PlaceSuggestion["kind"], string>>;
};

/** A place that has homes for sale, under its commonest spelling. */
export type Place = Omit<PlaceSuggestion, "filters"> & KnownPlace;

type Directory = { generation: number; places: Place[] };

const withDemo = new WeakMap<Catalogue, Directory>();
const withoutDemo = new WeakMap<Catalogue, Directory>();

/** Largest first. Kept until the catalogue changes. */
export function listPlaces(catalogue: Catalogue, showDemoData = true): Place[] {
  const cache = showDemoData ? withDemo : withoutDemo;
  const cached = cache.get(catalogue);
  if (cached?.generation === catalogue.generation) return cached.places;
  const places = gatherPlaces(catalogue, showDemoData);
  cache.set(catalogue, { generation: catalogue.generation, places });
  return places;
}

function keysOf(address: { city: Phrase; district?: string; region: Phrase }): Place["inside"] {
  const { city, district, region } = address;
  return { city: city.key, district: district && toPhrase(district).key, region: region.key };
}

function gatherPlaces(catalogue: Catalogue, showDemoData: boolean): Place[] {
  const addresses = catalogue.select({ showDemoData }).flatMap(({ segment, set }) => {
    const counts = countByAddress(segment, set);
    return placePhrases(segment).flatMap((phrases, place) => {
      const [names, count] = [segment.places[place], counts[place]];
      return names && count ? { names, phrases, count } : [];
    });
  });

  // Between equally common spellings, the one with capitals wins.
  addresses.sort((a, b) => b.count - a.count || (String(a.names) < String(b.names) ? -1 : 1));
  const places = new Map<string, Place>();
  for (const { names, phrases, count } of addresses) {
    const add = (kind: Place["kind"], name: string, within: string, scope = ""): void => {
      const phrase = kind === "district" ? toPhrase(name) : phrases[kind];
      if (!phrase.key) return;
      const key = `${kind}/${phrase.key}/${scope}`;
      const place = places.get(key) ?? {
        name,
        kind,
        within: within || null,
        phrase,
        inside: kind === "region" ? {} : { ...keysOf(phrases), [kind]: undefined },
        count: 0,
      };
      place.count += count;
      places.set(key, place);
    };
    const [suburb, city, region] = names;
    add("city", city, region);
    add("region", region, "");
    if (phrases.district) add("district", phrases.district, DISTRICT_REGIONS[phrases.district]);
    // A small town is its own suburb, and one entry is enough.
    if (phrases.suburb.key !== phrases.city.key) add("suburb", suburb, city, phrases.city.key);
  }
  return [...places.values()].sort((a, b) => b.count - a.count);
}

function filtersFor({ kind, name, within }: Place): SearchFilters {
  if (kind === "region") return { region: name };
  if (kind === "district") return { district: [name] };
  return kind === "city" ? { city: [name] } : { suburb: [name], city: within ? [within] : [] };
}

/** Lower is better: the whole name, its start, a word's start, then anywhere. Null is no match. */
function closeness({ phrase, within }: Place, typed: Phrase, words: Phrase[]): number | null {
  if (phrase.key === typed.key) return -1;
  if (phrase.folded.startsWith(typed.folded) || phrase.key.startsWith(typed.key)) return 0;
  if (phrase.folded.includes(` ${typed.folded}`)) return 1;
  if (phraseContains(phrase, typed)) return 2;
  // As in "Richmond, Tasman".
  const rest = words.filter((word) => !phraseContains(phrase, word));
  if (rest.length === words.length) return null;
  const parent = toPhrase(within ?? "");
  return rest.every((word) => phraseContains(parent, word)) ? 3 : null;
}

/** Each count is the total that the suggestion's own filters find. */
export function suggestPlaces(
  catalogue: Catalogue,
  text: string,
  { showDemoData, includeDistricts }: { showDemoData?: boolean; includeDistricts?: boolean } = {},
): PlaceSuggestion[] {
  const typed = toPhrase(text);
  if (text.trim() && !typed.folded) return [];
  const words = foldedWords(text).map(toPhrase);
  const district = districtNamed(text);
  const usual = district ? toPhrase(district) : usualName(typed);
  const begun = namesBegunBy(typed);
  return listPlaces(catalogue, showDemoData)
    .filter(({ kind }) => includeDistricts || kind !== "district")
    .flatMap((place) => {
      const isAlias = usual && place.phrase.key.startsWith(usual.key);
      const score = isAlias
        ? 0
        : (closeness(place, typed, words) ?? (begun.has(place.phrase.key) ? 2 : null));
      return score === null ? [] : { place, score };
    })
    .sort((a, b) => a.score - b.score)
    .slice(0, SUGGESTIONS)
    .map(({ place }) => {
      const { name, kind, within } = place;
      const filters = filtersFor(place);
      return { name, kind, within, filters, count: catalogue.count({ ...filters, showDemoData }) };
    });
}
