import type { Search } from "#domain/search/filters.ts";
import { type Meaning, sets, UNUSABLE } from "#domain/search/sentence/meaning.ts";
import type { Match, Rule } from "#domain/search/sentence/patterns.ts";
import { LEAST_PRICE, toArea } from "#domain/search/sentence/slots.ts";
import { ABOUT, AT_LEAST, AT_MOST, LESS, MORE, OR_LESS, OR_MORE, TO } from "./bounds.ts";

const SIZE = "size|area|space";
const LAND = "land|site|block|blocks|plot|lot|land area|land size|section size";
const FLOOR =
  "floor|floor area|floor size|floor space|floorspace|living|living area|living space|internal";
/** An area that does not say which it is, is a floor's below this and land's from here up. */
const LEAST_LAND = 300;
/** The same for an area that comes just before a kind of home, as in "350m2 house". */
const LEAST_LAND_OF_DWELLING = 500;
const ROUGHLY = 0.2;

type Limits = (least?: number, most?: number) => Search;
const ofLand: Limits = (minLand, maxLand) => ({ minLand, maxLand });
const ofFloor: Limits = (minFloor, maxFloor) => ({ minFloor, maxFloor });
const ofFloorBelow =
  (leastLand: number): Limits =>
  (least, most) =>
    ((most ?? least ?? 0) < leastLand ? ofFloor : ofLand)(least, most);
const ofEither = ofFloorBelow(LEAST_LAND);
const ofDwelling = ofFloorBelow(LEAST_LAND_OF_DWELLING);

/** The rules for an area in `slot`, between the words that say what it is the area of. */
function areaRules(before: string, slot: string, after: string, limits: Limits): Rule<Meaning>[] {
  const atLeast = ({ values: [area] }: Match) => sets(limits(area), limits(undefined, area));
  const atMost = ({ values: [area] }: Match) => sets(limits(undefined, area), limits(area));
  const about = ({ values: [area = 0] }: Match) =>
    sets(limits(Math.round(area * (1 - ROUGHLY)), Math.round(area * (1 + ROUGHLY))));
  const range = ({ values: [, most = 0], quantities: [from, to] }: Match) => {
    // In "1-5 ha" the first figure borrows the second's unit.
    const least = from && toArea({ ...from, unit: from.unit ?? to?.unit ?? "sqm" });
    return least && least <= most ? sets(limits(least, most)) : null;
  };
  return [
    [`${before} [${MORE}|${AT_LEAST}] ${slot} [${OR_MORE}] ${after} [${OR_MORE}]`, atLeast],
    [`${before} ${slot} ${after} (min|minimum) !(<any>)`, atLeast],
    [`${before} (${LESS}|${AT_MOST}) ${slot} ${after}`, atMost],
    [`${before} ${slot} ${after} (${OR_LESS})`, atMost],
    [`${before} ${slot} ${after} (max|maximum) !(<any>)`, atMost],
    [`${before} (${ABOUT}) ${slot} ${after}`, about],
    [`${before} [from] <any> (${TO}) ${slot} ${after}`, range],
    [`${before} between <any> (${TO}|and) ${slot} ${after}`, range],
  ];
}

export const AREA_RULES: Rule<Meaning>[] = [
  // These come first to win a tie. They leave their last word for the rule of the type.
  ...areaRules("", "(<area>|<metres>)", "?(section|sections)", ofLand),
  ...areaRules("", "<area>", "?(house|home|apartment|townhouse|unit)", ofDwelling),
  ...areaRules("", "<area>", "", ofEither),
  ...areaRules("on [a]", "(<area>|<metres>)", "[section]", ofLand),
  // Nobody asks for land above a price, so this bare figure is an area.
  [
    `land (${MORE}|at least|min) (<number>|<metres>)`,
    ({ values: [minLand = 0] }) => (minLand < LEAST_PRICE ? sets({ minLand }) : null),
  ],
  ...areaRules("", "(<area>|<metres>)", `[of] (${LAND})`, ofLand),
  ...areaRules(`(land|section|site|lot) (${SIZE}) [of]`, "<size>", "", ofLand),
  ...areaRules("", "(<area>|<metres>)", `[of] (${FLOOR})`, ofFloor),
  ...areaRules(`(${FLOOR}|house size) [of]`, "<size>", "", ofFloor),
  // A quarter-acre section is one with a house on it.
  [
    "<area> section",
    ({ values: [minLand], words }) => (words[0]?.includes("acre") ? sets({ minLand }) : null),
  ],
  [
    `[within|${LESS}|${AT_MOST}|${ABOUT}] <number> (km|kms|kilometres|min|mins|minute|minutes|hour|hours|hr) [walk|drive|commute]`,
    UNUSABLE,
  ],
  [`[within|${LESS}|${AT_MOST}|${ABOUT}] <metres> [walk]`, UNUSABLE],
];
