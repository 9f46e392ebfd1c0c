import type { Search } from "#domain/search/filters.ts";
import { type Meaning, sets, TERM, UNUSABLE } from "#domain/search/sentence/meaning.ts";
import type { Rule } from "#domain/search/sentence/patterns.ts";
import { AT_LEAST, AT_MOST, LESS, MORE, OR_LESS, OR_MORE, TO } from "./bounds.ts";

export const BEDS = `bed|beds|bedroom|bedrooms|bed room|bed rooms|bedroomed|bedder|bedders|beddie|beddies|
  beddy|bedrm|bedrms|bdrm|bdrms|bdr|bdm|bd|bds|br|brs|brm|brms|b / r|room|rooms`;
const BATHS = `bath|baths|bathroom|bathrooms|bath room|bath rooms|bathrm|bth|bths|bthrm|ba`;
const CARS = `car|cars|carpark|carparks|car park|car parks|park|parks|parking|parking space|
  parking spaces|car space|car spaces|garage|garages|garaging|car garage|car garaging|car parking`;
const SIZED = "x|double|dbl|big|large|full|good sized|off street";

/** The rules for one kind of room. A plain count is a minimum. */
function roomRules(names: string, limits: (least?: number, most?: number) => Search) {
  const rooms = `[${SIZED}] (${names})`;
  const read = (least?: number, most?: number): Meaning => {
    const filters = limits(least, most);
    return Object.values(filters).some((value) => value !== undefined) ? sets(filters) : UNUSABLE;
  };
  return [
    [
      `[${AT_LEAST}] <count> [${OR_MORE}] ${rooms} [${OR_MORE}]`,
      ({ values: [count] }) => read(count),
    ],
    [`<count> ${rooms} (min|minimum) !(<any>)`, ({ values: [count] }) => read(count)],
    [`(${names}) <count> [+] !(${BEDS}|-|to)`, ({ values: [count] }) => read(count)],
    [`(${MORE}) <count> ${rooms}`, ({ values: [count = 0] }) => read(count + 1)],
    [`(${LESS}) <count> ${rooms}`, ({ values: [count = 0] }) => read(undefined, count - 1)],
    [`(${AT_MOST}) <count> ${rooms}`, ({ values: [count] }) => read(undefined, count)],
    [`<count> (${OR_LESS}) ${rooms}`, ({ values: [count] }) => read(undefined, count)],
    [`<count> ${rooms} (${OR_LESS})`, ({ values: [count] }) => read(undefined, count)],
    [`<count> ${rooms} (max|maximum) !(<any>)`, ({ values: [count] }) => read(undefined, count)],
    [`(exactly|only|just) <count> ${rooms}`, ({ values: [count] }) => read(count, count)],
    [`<count> ${rooms} (only|exactly)`, ({ values: [count] }) => read(count, count)],
    [
      `[between|from] <count> [, <count>] (${TO}|or|/|and|,) <count> ${rooms}`,
      ({ values }) => read(Math.min(...values), Math.max(...values)),
    ],
    [
      `<count> ${rooms} (to|or) <count> ${rooms}`,
      ({ values }) => read(Math.min(...values), Math.max(...values)),
    ],
    [`<count> (${TO}|or|/) <count> + ${rooms}`, ({ values: [count] }) => read(count)],
  ] satisfies Rule<Meaning>[];
}

export const ROOM_RULES: Rule<Meaning>[] = [
  ...roomRules(BEDS, (beds, maxBeds) => ({ beds, maxBeds })),
  ...roomRules(BATHS, (baths) => ({ baths })),
  ...roomRules(CARS, (carparks) => ({ carparks })),
  [
    "<count> (/|-|x) <count> (/|-|x) <count>",
    ({ values: [beds, baths, carparks] }) => sets({ beds, baths, carparks }),
  ],
  [
    "<count> (b|x|/) [/|,] <count> [b]",
    ({ values: [beds = 0, baths = 0] }) => (baths <= beds ? sets({ beds, baths }) : null),
  ],
  ["<count> b", ({ values: [beds] }) => sets({ beds })],
  ["(second|2 nd) (bathroom|bath)", sets({ baths: 2 })],
  [
    "(double|dbl) [internal|internal access|car] (garage|garaging|gge|carport)",
    sets({ carparks: 2 }),
  ],
  ["single [car] (garage|garaging)", sets({ words: ["garage"] })],
  ["triple [car] (garage|garaging)", sets({ carparks: 3 })],
  [
    "[off street|offstreet] (parking|carpark|carparks|car park|carparking|osp)",
    sets({ carparks: 1 }),
  ],
  [
    "[off street] (parking|garaging|garage|room|space) for <count> [+] [cars|vehicles]",
    ({ values: [carparks] }) => sets({ carparks }),
  ],
  [
    "(studio|studios) (or|/|to) <count> (bed|beds|bedroom|br)",
    ({ values: [maxBeds] }) => sets({ maxBeds }),
  ],
  ["(studio|studios|bedsit)", sets({ maxBeds: 1, words: ["studio"] })],
  ["<count> (toilets|ensuites|ensuite)", TERM],
  ["<count> (living|lounges) [areas|rooms|spaces]", TERM],
  ["(art|artists|separate|garden|detached) studio", TERM],
];
