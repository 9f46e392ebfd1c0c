import type { Place } from "#domain/places/place.ts";
import { fold } from "#domain/text/fold.ts";
import type { Market } from "./market.ts";
import { as, FILLER, joined, type Phrase, sets, TERM, UNUSABLE, wordSet } from "./meaning.ts";

// Whether words name a place, and which, can depend on their neighbours.

const MOST_NAME_WORDS = 3;

/** Names of places that are also things a buyer might say. So is any name that ends in "view". */
const ORDINARY_NAMES = new Set(
  `beach, central, city, country, gardens, hillside, hilltop, hope, lakeside, levels, oceanview,
  paradise, parkside, rainbow, riverside, rural, seaview, springs, the gardens, the key, town,
  university, village`.split(/,\s+/),
);

/** Beside a place's name, these mean a part of it. */
const SIDES = wordSet(`north south east west northern southern eastern western northeast northwest
  southeast southwest central inner outer upper lower`);

const placesOf = (phrase?: Phrase): Place[] => (phrase?.kind === "place" ? phrase.places : []);

/** Sellers name suburbs that the gazetteer lacks. Unknown words that are such a name are a place. */
function joinUnlistedPlaces(phrases: Phrase[], market: Market): Phrase[] {
  const result = [...phrases];
  for (let at = 0; at < result.length; at++) {
    let end = at;
    while (end < at + MOST_NAME_WORDS && result[end]?.kind === "word") end++;
    for (; end > at; end--) {
      const name = joined(result.slice(at, end));
      // Such a filter narrows the other places, so it cannot be an alternative to them.
      const isAlternative = [result[at - 1], result[end]].some((each) => each?.kind === "or");
      const filters =
        !isAlternative && !ORDINARY_NAMES.has(name.key) && market.addressNamed(name.text);
      if (!filters) continue;
      result.splice(at, end - at, as(name, sets(filters)));
      break;
    }
  }
  return result;
}

/** An ordinary name is a place after "in", beside a place, or at the end of a sentence with no other. */
function isMeantAsPlace(phrases: Phrase[], at: number): boolean {
  const { key = "" } = phrases[at] ?? {};
  const places = placesOf(phrases[at]);
  const isView = / views?$/.test(key);
  // "Sea view" is not Seaview, even in Lower Hutt.
  if (isView && !places.some(({ name }) => fold(name) === key)) return false;
  const before = phrases[at - 1];
  if (key === "the shore") return !/\b(near|to|from|by|along)$/.test(before?.key ?? "");
  if (!(isView || ORDINARY_NAMES.has(key)) || before?.key === "in") return true;
  const listsPlace = (step: number): boolean =>
    phrases[at + step]?.kind === "or" && placesOf(phrases[at + 2 * step]).length > 0;
  const holders = placesOf(phrases[at + (phrases[at + 1]?.kind === "comma" ? 2 : 1)]);
  const isHeld = places.some(({ within }) => holders.some(({ id }) => within.includes(id)));
  const isLast = at === phrases.length - 1 && before?.kind !== "filler" && !isView;
  const isOnlyName = (): boolean => phrases.filter(({ kind }) => kind === "place").length === 1;
  return isHeld || listsPlace(1) || listsPlace(-1) || (isLast && isOnlyName());
}

/** "CBD apartment in Auckland" is in Auckland Central. */
function moveToCentres(phrases: Phrase[], { gazetteer }: Market): Phrase[] {
  const isCentre = ({ key }: Phrase): boolean => /^(cbd|inner city|city cent(re|er))$/.test(key);
  if (!phrases.some(isCentre)) return phrases;
  const centresOf = (phrase: Phrase): Place[] =>
    placesOf(phrase)
      .slice(0, 1)
      .flatMap(({ name }) => gazetteer.named(`${name} Central`));
  if (!phrases.some((phrase) => centresOf(phrase).length > 0)) return phrases;
  return phrases.map((phrase) => {
    const places = centresOf(phrase);
    if (places.length > 0) return as(phrase, { kind: "place", places });
    return isCentre(phrase) ? as(phrase, FILLER) : phrase;
  });
}

/** The "west" of "west or south Auckland" borrows an ending, and the "Albert" of "Mt Eden or Albert" a start. */
function completeNames(phrases: Phrase[], { gazetteer }: Market): Phrase[] {
  const result = [...phrases];
  const complete = (at: number, step: number): void => {
    const [phrase, link, other] = [result[at], result[at + step], result[at + 2 * step]];
    if (phrase?.kind !== "word" || !["or", "and", "comma"].includes(link?.kind ?? "")) return;
    if (other?.kind !== "place" || !other.key.includes(" ")) return;
    const key = other.key.replace(step > 0 ? /^\S+/ : /\S+$/, () => phrase.key);
    const places = gazetteer.named(key);
    if (places.length > 0) result[at] = { ...phrase, kind: "place", places, key };
  };
  for (let at = 0; at < result.length; at++) complete(at, -1);
  for (let at = result.length - 1; at >= 0; at--) complete(at, 1);
  return result;
}

/** "East Akl" is East Auckland. As a word, the "north" of "north Hamilton" would find "north-facing". */
function joinSides(phrases: Phrase[], { gazetteer }: Market): Phrase[] {
  const isSide = (phrase?: Phrase): boolean => phrase?.kind === "word" && SIDES.has(phrase.key);
  const result: Phrase[] = [];
  for (const phrase of phrases) {
    const [last, [place]] = [result.at(-1), placesOf(phrase)];
    const places =
      last && place && isSide(last) ? gazetteer.named(`${last.key} ${place.name}`) : [];
    if (!last || places.length === 0) result.push(phrase);
    else result.splice(-1, 1, as(joined([last, phrase]), { kind: "place", places }));
  }
  if (!result.some(({ kind }) => kind === "place")) return result;
  return result.map((phrase, at) => {
    // "Faces north" and "lower level" are about the home.
    const isDescribing = [result[at - 1], result[at + 1]].some(
      (each) => each?.kind === "word" && !isSide(each),
    );
    return isSide(phrase) && !isDescribing ? as(phrase, UNUSABLE) : phrase;
  });
}

export function settlePlaces(found: Phrase[], market: Market): Phrase[] {
  const steps = [joinUnlistedPlaces, completeNames, joinSides, moveToCentres];
  const phrases = steps.reduce((each, step) => step(each, market), found);
  return phrases.map((phrase, at) =>
    phrase.kind === "place" && !isMeantAsPlace(phrases, at) ? as(phrase, TERM) : phrase,
  );
}
