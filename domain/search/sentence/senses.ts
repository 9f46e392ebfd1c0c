import type { Place } from "#domain/places/place.ts";
import { fold } from "#domain/text/fold.ts";
import type { Market } from "./market.ts";
import { FILLER, type Meaning, type Phrase, sets, TERM, UNUSABLE } from "./meaning.ts";

// Some phrases have two senses, and only their neighbours tell which is meant.

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** "Ponsonby Road" and "Nelson College" are not Ponsonby and Nelson. */
export const NAME_ENDINGS =
  words(`ave avenue blvd boulevard college cres crescent dr drive esplanade grammar
  grove highway hwy lane ln parade pde pl quay rd rise road school st street tce terrace way`);
/** These end a street's name only after a house number or with a capital letter. */
const DOUBTFUL_ENDINGS = words("close court place");
const SCHOOL_WORDS = words("high boys girls primary intermediate");
const SCHOOL = / (high|boys|girls|primary|intermediate|college|grammar|school)$/;
const HOUSE_NUMBER = /^\d[\d /-]*[a-z]?$/;
const MOST_NAME_WORDS = 3;

/** Names of places that are also things a buyer might say. So is any name that ends in "view". */
const ORDINARY_NAMES = new Set(
  `beach, central, city, country, gardens, hillside, hilltop, hope, lakeside, levels, oceanview,
  paradise, parkside, rainbow, riverside, rural, seaview, springs, the gardens, the key, town,
  university, village`.split(/,\s+/),
);

/** After these, a section or land is what a home stands on, and a studio is one of its rooms. */
const HAVING = words("on with of has plus +");
const GROUND = ["section", "land"];

const as = ({ text, key }: Phrase, meaning: Meaning): Phrase => ({ ...meaning, text, key });

/** Several phrases as one term. */
export function joined(phrases: Phrase[]): Phrase {
  const text = phrases.map((phrase) => phrase.text).join(" ");
  return { ...TERM, text: text.replace(/ \/ /g, "/"), key: fold(text) };
}

const placesOf = (phrase?: Phrase): Place[] => (phrase?.kind === "place" ? phrase.places : []);

/** Where the address that `ending` finishes begins among the phrases before it, or -1. */
function addressStart(before: Phrase[], ending: Phrase): number {
  const isName = (phrase?: Phrase): boolean =>
    ["word", "place", "filler"].includes(phrase?.kind ?? "") && /^\p{L}/u.test(phrase?.key ?? "");
  const isNumber = (at: number): boolean => HOUSE_NUMBER.test(before[at]?.key ?? "");
  const last = before.length - 1;
  let first = last;
  while (first > last - MOST_NAME_WORDS && isName(before[first])) first--;
  if (first === last) return -1;
  if (isNumber(first))
    return before[first - 1]?.key === "/" && isNumber(first - 2) ? first - 2 : first;
  const isDoubtful = DOUBTFUL_ENDINGS.has(ending.key) && !/^\p{Lu}/u.test(ending.text);
  return isDoubtful || before[last]?.kind === "filler" ? -1 : last;
}

/** Makes one term of each street or school, with its number. */
function joinAddresses(phrases: Phrase[]): Phrase[] {
  const result: Phrase[] = [];
  for (const phrase of phrases) {
    const isEnding = NAME_ENDINGS.has(phrase.key) || DOUBTFUL_ENDINGS.has(phrase.key);
    const start = isEnding ? addressStart(result, phrase) : -1;
    result.push(start < 0 ? phrase : joined([...result.splice(start), phrase]));
  }
  return result;
}

const isZone = (phrase?: Phrase): boolean =>
  /^(in |school )?zon(e|ed|es|ing)$/.test(phrase?.key ?? "");

/** Sellers word a zone in many ways, so in "Burnside High zone" only the school is looked for. */
function joinSchools(phrases: Phrase[]): Phrase[] {
  if (!phrases.some(isZone)) return phrases;
  const result: Phrase[] = [];
  for (const phrase of phrases) {
    const last = result.at(-1);
    const isNamed = last && (["word", "place"].includes(last.kind) || SCHOOL.test(last.key));
    if (isNamed && SCHOOL_WORDS.has(phrase.key)) result.splice(-1, 1, joined([last, phrase]));
    else result.push(phrase);
  }
  const namesSchool = result.some(({ key }) => SCHOOL.test(key));
  return result.map((phrase) => (namesSchool && isZone(phrase) ? as(phrase, FILLER) : phrase));
}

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

function followsHaving(phrases: Phrase[], at: number): boolean {
  const before = phrases.slice(Math.max(0, at - 3), at);
  const start = before.findLastIndex(({ key }) => HAVING.has(key));
  const describes = (phrase: Phrase): boolean =>
    ["filler", "word"].includes(phrase.kind) ||
    (phrase.kind === "filters" && isArea(phrase)) ||
    phrase.key === "flat";
  return start >= 0 && before.slice(start + 1).every(describes);
}

const isArea = (phrase: Phrase): boolean =>
  phrase.kind === "filters" && Boolean(phrase.filters.minLand ?? phrase.filters.maxLand);

const isDay = (phrase: Phrase): boolean =>
  phrase.kind === "filters" && Boolean(phrase.filters.openOn ?? phrase.filters.openThisWeekend);

const isGround = (phrase: Phrase): boolean =>
  phrase.kind === "options" && phrase.options.every((option) => GROUND.includes(option));

function isDwelling(phrase: Phrase): boolean {
  if (phrase.kind === "filters") return Boolean(phrase.filters.beds);
  return phrase.kind === "options" && phrase.filter === "propertyType" && !isGround(phrase);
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

/** Gives each phrase the sense that its neighbours call for. */
export function settleSenses(found: Phrase[], market: Market): Phrase[] {
  const named = joinUnlistedPlaces(joinSchools(joinAddresses(found)), market);
  const phrases = moveToCentres(named, market);
  const dwellings = phrases.filter(isDwelling);
  // The day of "auctions this week" is not an open home's.
  const isAboutSale =
    phrases.some((phrase) => phrase.kind === "options" && phrase.filter === "saleMethod") &&
    !phrases.some(({ key }) => /\b(open|viewing)/.test(key));
  return phrases.map((phrase, at) => {
    if (phrase.kind === "place") return isMeantAsPlace(phrases, at) ? phrase : as(phrase, TERM);
    if (isDay(phrase) && isAboutSale) return as(phrase, UNUSABLE);
    if (phrase.key === "studio") {
      const isRoom = followsHaving(phrases, at) || dwellings.some(({ kind }) => kind === "filters");
      return isRoom ? as(phrase, TERM) : phrase;
    }
    if (!isGround(phrase) || phrase.key.endsWith("s")) return phrase;
    const isListed = [phrases[at - 1], phrases[at + 1]].some((each) => each?.kind === "or");
    const isRefused = phrases.slice(Math.max(0, at - 2), at).some(({ kind }) => kind === "denial");
    const isUnderHome = dwellings.length > 0 && !isListed && !isRefused;
    return isUnderHome || followsHaving(phrases, at) ? as(phrase, FILLER) : phrase;
  });
}
