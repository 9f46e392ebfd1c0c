import type { PropertyType, Tenure } from "#domain/listings/options.ts";

type Range = [min: number, max: number];

type Style = {
  type: PropertyType;
  /** Against a three-bedroom house in the same suburb. */
  worth: number;
  tenures: Tenure[];
  /** Absent for bare land. */
  beds?: number[];
  landSqm?: Range;
};

const FREEHOLD: Tenure[] = ["freehold"];
const MOSTLY_FREEHOLD: Tenure[] = ["freehold", "freehold", "freehold", "cross_lease"];

const styles = {
  villa: { type: "house", worth: 1.05, tenures: FREEHOLD, beds: [3, 4, 3, 5], landSqm: [380, 760] },
  bungalow: {
    type: "house",
    worth: 0.97,
    tenures: MOSTLY_FREEHOLD,
    beds: [3, 3, 4, 2],
    landSqm: [480, 1012],
  },
  "modern-house": {
    type: "house",
    worth: 1.15,
    tenures: FREEHOLD,
    beds: [4, 4, 5, 3],
    landSqm: [450, 950],
  },
  "hillside-house": {
    type: "house",
    worth: 0.96,
    tenures: MOSTLY_FREEHOLD,
    beds: [3, 3, 4, 3, 2],
    landSqm: [260, 680],
  },
  bach: { type: "house", worth: 0.92, tenures: FREEHOLD, beds: [3, 2, 2], landSqm: [600, 1100] },
  townhouses: {
    type: "townhouse",
    worth: 0.78,
    tenures: ["freehold", "freehold", "unit_title"],
    beds: [3, 2, 2],
    landSqm: [75, 170],
  },
  apartments: {
    type: "apartment",
    worth: 0.7,
    tenures: ["unit_title", "unit_title", "unit_title", "leasehold"],
    beds: [2, 1, 2, 3],
  },
  "brick-unit": { type: "unit", worth: 0.74, tenures: ["cross_lease", "unit_title"], beds: [2] },
  "lifestyle-block": {
    type: "lifestyle",
    worth: 1.3,
    tenures: FREEHOLD,
    beds: [4, 3, 5],
    landSqm: [8000, 48_000],
  },
  section: { type: "section", worth: 0.52, tenures: FREEHOLD, landSqm: [520, 1400] },
  farmland: { type: "land", worth: 0.8, tenures: FREEHOLD, landSqm: [40_000, 220_000] },
} satisfies Record<string, Style>;

/** A kind of property, named after the illustration that is its cover. */
export type StyleName = keyof typeof styles;
export const STYLES: Record<StyleName, Style> = styles;

/** Listings take these in turn, in the default order, so that a cover never repeats within four cards. */
export const STYLE_CYCLE: StyleName[] = [
  "villa",
  "modern-house",
  "bach",
  "hillside-house",
  "apartments",
  "lifestyle-block",
  "bungalow",
  "townhouses",
  "section",
  "brick-unit",
  "villa",
  "modern-house",
  "farmland",
  "hillside-house",
  "bungalow",
  "apartments",
  "townhouses",
];
