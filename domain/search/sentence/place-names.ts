import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { regionsOfLooseArea } from "#domain/places/loose-areas.ts";
import { type Place, placeKey } from "#domain/places/place.ts";
import { AREA_NAMES, placesOfArea } from "./area-names.ts";
import type { Market } from "./market.ts";
import { Speller } from "./spelling.ts";
import type { Token } from "./tokens.ts";

export type Name = { end: number; places: Place[] };

const MOST_NAME_WORDS = 6;
const MOST_MISSPELT_WORDS = 3;

/** "North Dunedin" and "Dunedin North" are one place. */
const TURNED = /^(central|north|south|east|west) (.+)$/;
const CITY_CENTRE = / city cent(re|er)$/;

/** `beginnings` has every start of every name's key, so that most words are ruled out at once. */
type NameIndex = { speller: Speller; beginnings: Set<string> };

const indexes = new WeakMap<Gazetteer, NameIndex>();

function indexOf(gazetteer: Gazetteer): NameIndex {
  let index = indexes.get(gazetteer);
  if (!index) {
    const keys = gazetteer.places.flatMap(({ name, otherNames }) =>
      [name, ...otherNames].map(placeKey),
    );
    const beginnings = new Set(
      [...keys, ...AREA_NAMES.map(placeKey)].flatMap((key) =>
        Array.from(key, (_, i) => key.slice(0, i + 1)),
      ),
    );
    index = { speller: new Speller(keys), beginnings };
    indexes.set(gazetteer, index);
  }
  return index;
}

/** Each run of words that starts at `at`, the longest first. It grows only while `canGrow` says. */
function runsAt(
  tokens: Token[],
  at: number,
  most: number,
  canGrow = (_: string) => true,
): { end: number; text: string }[] {
  const runs: { end: number; text: string }[] = [];
  for (const { text } of tokens.slice(at, at + most)) {
    if (!/^\p{L}/u.test(text) || (runs[0] && !canGrow(runs[0].text))) break;
    runs.unshift({ end: at + runs.length + 1, text: runs[0] ? `${runs[0].text} ${text}` : text });
  }
  return runs;
}

function placesNamed({ gazetteer }: Market, text: string): Place[] {
  const area = placesOfArea(text, gazetteer);
  if (area.length > 0) return area;
  const forms = new Set([
    text,
    text.replace(CITY_CENTRE, " central"),
    text.replace(TURNED, "$2 $1"),
  ]);
  for (const form of forms) {
    const places = gazetteer.named(form);
    if (places.length > 0) return places;
  }
  return [];
}

/** Whether a name's last word begins its district's, as in "Takapuna North Shore". */
function cutsHolder(tokens: Token[], at: number, end: number, market: Market): boolean {
  const [last = "", next = ""] = tokens.slice(end - 1, end + 1).map(({ text }) => text);
  if (end - at < 2 || !next) return false;
  const holders = market.gazetteer.named(`${last} ${next}`);
  const shorter = runsAt(tokens, at, end - at - 1)[0]?.text ?? "";
  return holders.some(({ id }) =>
    placesNamed(market, shorter).some(({ within }) => within.includes(id)),
  );
}

/** The longest name of a place that starts at a token. */
export function nameAt(tokens: Token[], at: number, market: Market): Name | null {
  const { beginnings } = indexOf(market.gazetteer);
  const beginsName = (text: string): boolean => beginnings.has(placeKey(text));
  for (const { end, text } of runsAt(tokens, at, MOST_NAME_WORDS, beginsName)) {
    const places = placesNamed(market, text);
    if (places.length > 0 && !cutsHolder(tokens, at, end, market)) return { end, places };
  }
  return null;
}

/** A name that is a slip or two from a place's. `canEndAt` says where such a name may end. */
export function misspeltNameAt(
  tokens: Token[],
  at: number,
  canEndAt: (end: number) => boolean,
  market: Market,
): Name | null {
  for (const { end, text } of runsAt(tokens, at, MOST_MISSPELT_WORDS)) {
    const key = canEndAt(end) && indexOf(market.gazetteer).speller.nearest(placeKey(text));
    // Words that sellers use are no slip: "garden" is not Garston.
    if (!key || key === placeKey(text) || market.hasHomes({ words: [text] })) continue;
    // Nor is Fiordland the suburb of Fordlands.
    if (regionsOfLooseArea(text).length > 0) continue;
    const places = market.gazetteer.named(key);
    const isLikely = places.some(({ kind }) => kind !== "suburb" && kind !== "town");
    if (isLikely || market.hasHomes({ place: places.map(({ id }) => id) })) return { end, places };
  }
  return null;
}
