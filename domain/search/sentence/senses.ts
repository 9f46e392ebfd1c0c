import { joinStreetsAndSchools } from "./addresses.ts";
import type { Market } from "./market.ts";
import { as, FILLER, type Phrase, TERM, UNUSABLE, wordSet } from "./meaning.ts";
import { settlePlaces } from "./place-senses.ts";

// Some phrases have two senses, and only their neighbours tell which is meant.

/** After these, a section or land is what a home stands on, and a studio is one of its rooms. */
const HAVING = wordSet("on with of has plus +");
/** After a term these add nothing, and sellers need not use them: "double-glazed windows". */
const TERM_ENDINGS = wordSet(`access aspect backyard construction design installed living
  opportunity project street system throughout windows yard`);
const GROUND = ["section", "land"];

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

/** Gives each phrase the sense that its neighbours call for. */
export function settleSenses(found: Phrase[], market: Market): Phrase[] {
  const phrases = settlePlaces(joinStreetsAndSchools(found), market);
  const dwellings = phrases.filter(isDwelling);
  // The day of "auctions this week" is not an open home's.
  const isAboutSale =
    phrases.some((phrase) => phrase.kind === "options" && phrase.filter === "saleMethod") &&
    !phrases.some(({ key }) => /\b(open|viewing)/.test(key));
  return phrases.map((phrase, at) => {
    if (TERM_ENDINGS.has(phrase.key) && phrases[at - 1]?.kind === "term") return as(phrase, FILLER);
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
