import { stemsOf } from "./stems.ts";

/**
 * What New Zealand's buyers and sellers call things. The names in a row mean the same, and the
 * first is the usual one. Case, plurals, hyphens and "&" need no names of their own.
 */
const ROWS = [
  // The kind of home, and its state.
  "do-up, do-ups, doer-upper, do-er upper, fixer-upper, renovator's dream, renovator's delight, handyman's dream, handyman's special, renovation project, needs work, needs TLC, needs renovation, in need of renovation, in need of TLC, reno project, needs a reno, renovator's special",
  "renovated, refurbished, modernised",
  "move-in ready, ready to move in, no work needed, no work required, turnkey",
  "near new, nearly new, almost new, newish",
  "as is where is",
  "home and income, home plus income, house and income, home with income, dual income, dual key",
  "granny flat, minor dwelling, minor unit, secondary dwelling, second dwelling, self-contained flat, self-contained unit, self-contained studio",
  "self-contained",
  "sleepout, sleep-out",
  "bach, crib, holiday home, holiday house",
  "single level, single storey, one level, one storey",
  "two storey, double storey, two level",
  "standalone, stand-alone, free-standing",
  "brick and tile",
  "weatherboard, weather board",
  "plaster, monolithic",
  "leaky, leaky home, leaky building",
  "art deco",
  "mid-century",
  "state house, ex-state",
  "lock up and leave, lock and leave",
  "open plan",
  "indoor-outdoor flow, indoor-outdoor living",
  "ground floor, ground level",
  "wheelchair access, wheelchair accessible, wheelchair friendly",
  "low maintenance, easy care",
  "mortgagee, mortgagee sale",
  "body corporate, body corp",
  "healthy homes",
  "subdividable, subdivisible, subdivide, be subdivided, subdivision potential, subdivision opportunity",
  "development potential, development opportunity, development site",
  "deceased estate",
  "over 55s",
  "multi-generational, extended family",

  // Where it is, and what it looks at.
  "double grammar zone, DGZ, double grammar, double grammar zoned, double grammar zoning",
  "school zone, in zone, school zoning",
  "sea view, ocean view, view of the sea, view of the ocean, view over the sea, view over the ocean, view out to sea, view to the sea, sea outlook, sea and harbour view, sea vista, ocean vista, sea and city view, sea and bush view, sea and rural view, sea and mountain view, sea and island view",
  "harbour view, view of the harbour, view over the harbour, view across the harbour",
  "water view, view of the water, view over the water",
  "lake view, view of the lake, view over the lake, view across the lake",
  "mountain view, alpine view, view of the mountains",
  "city view, view of the city, view over the city",
  "rural view, rural outlook, country view",
  "waterfront, water front, water's edge",
  "beachfront, beach front",
  "north-facing, northerly aspect, north aspect, northern aspect, faces north, facing north",
  "cul-de-sac, no exit street, no exit road",
  "native bush",
  "quarter acre",
  "big section, large section, huge section, generous section, full section",

  // What it has.
  "pool, swimming pool",
  "spa, spa pool, hot tub, jacuzzi",
  "spa bath",
  "tennis court",
  "heat pump",
  "air conditioning, air con, air conditioned, air conditioner",
  "wood burner, log burner, wood fire, log fire, wood stove, wood burning fire",
  "fireplace, fire place, open fire",
  "central heating",
  "underfloor heating, under floor heating, heated floor",
  "double glazing, double glazed, dbl glazing, dbl glazed",
  "insulation, insulated",
  "ventilation system, HRV, DVS",
  "solar, solar panels, solar power",
  "EV charger, EV charging, electric vehicle charger, electric vehicle charging",
  "fibre, fiber, UFB",
  "ensuite, en suite, master ensuite, master with ensuite, ensuite bathroom, ensuited",
  "walk-in wardrobe, walk-in robe, WIR",
  "scullery, butler's pantry",
  "study, home office",
  "rumpus, rumpus room, games room",
  "media room, home theatre, home cinema",
  "lift, elevator",
  "garage, garaging",
  "double garage, double garaging, two-car garage, two-car garaging, double internal garage, double internal access garage, double lock-up garage",
  "internal access, internal garage, internal garaging",
  "carport, car port",
  "off-street parking, off-street park, off-street carpark, OSP",
  "workshop, work shop",
  "deck, decking",
  "verandah, veranda",
  "backyard, back yard",
  "fully fenced, fenced, fenced section, fully fenced section",
  "vege garden, vegetable garden, veggie garden, vegie garden",
  "fruit trees",
];

/** A term that takes in others: a sea view is a water view, but not every water view is of the sea. */
const NARROWER_TERMS: Record<string, string[]> = {
  "water view": ["sea view", "harbour view", "lake view", "river view"],
  waterfront: ["beachfront", "lakefront", "riverfront"],
  fireplace: ["wood burner", "gas fire"],
};

/** Every term, as its names. */
export const TERMS: string[][] = ROWS.map((row) => row.split(", "));

/** With no spaces, so that "heatpump" is "heat pump". */
const keyOf = (stems: string[]): string => stems.join("");

const BY_KEY = new Map(
  TERMS.flatMap((names) => names.map((name) => [keyOf(stemsOf(name)), names])),
);

const MOST_WORDS = Math.max(...TERMS.flat().map((name) => stemsOf(name).length));

/** All the names of the term that the whole text is, the usual one first. */
export function namesOfTerm(text: string): string[] | undefined {
  return BY_KEY.get(keyOf(stemsOf(text)));
}

/** The names of the terms that this one takes in. */
export function narrowerNames([usual = ""]: string[]): string[] {
  return (NARROWER_TERMS[usual] ?? []).flatMap((name) => namesOfTerm(name) ?? name);
}

/** How many of the stems from `at` make the longest term that starts there, or 0. */
export function termLengthAt(stems: string[], at: number): number {
  let length = Math.min(MOST_WORDS, stems.length - at);
  while (length > 0 && !BY_KEY.has(keyOf(stems.slice(at, at + length)))) length--;
  return length;
}
