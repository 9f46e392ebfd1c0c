import { fold } from "#domain/text/fold.ts";
import type { Point } from "./distance.ts";
import type { Region } from "./regions.ts";

/** From the widest to the most exact. A district is an informal area, such as the North Shore. */
export const PLACE_KINDS = ["island", "region", "council", "district", "town", "suburb"] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export type Place = Point & {
  /** Listings, saved searches and links hold it, so it never changes. */
  id: string;
  kind: PlaceKind;
  name: string;
  otherNames: string[];
  /** Neighbourhoods that an address may give in its place, as Bayfair is for Mount Maunganui. */
  neighbourhoods: string[];
  /** The ids of all the places that hold it, the smallest first. */
  within: string[];
  /** Null for an island. A council that straddles two has the one where most of its people live. */
  region: Region | null;
  /** What an address gives as its city. A town is its own, and wider places have none. */
  city: string | null;
  /** Whether it is a built-up part of a larger town. Rural localities are suburbs too. */
  isUrban: boolean;
  /** How many schools give it as their address, which tells a town from a hamlet of its name. */
  size: number;
};

/** A town or a suburb, as against the wider places that hold them. */
export function isSettlement({ kind }: Place): boolean {
  return kind === "town" || kind === "suburb";
}

/** "Hawke's Bay" gives "hawkes-bay". */
export function slug(name: string): string {
  return fold(name).replaceAll(" ", "-");
}

const LONG_FORMS = new Map([
  ["mt", "mount"],
  ["st", "saint"],
  ["pt", "point"],
  ["nth", "north"],
  ["sth", "south"],
  ["wanganui", "whanganui"],
  ["cbd", "central"],
  ["hts", "heights"],
  ["bch", "beach"],
  ["lwr", "lower"],
  ["upr", "upper"],
  ["pen", "peninsula"],
  ["hbr", "harbour"],
  ["vly", "valley"],
  ["pk", "park"],
  ["isl", "island"],
]);

/** The same for every way of writing a name: "St. Heliers" and "saint heliers", "Ōtāhuhu" and "Otahuhu". */
export function placeKey(name: string): string {
  return fold(name)
    .replace(/( (city|district|region|regional|territory))?( council)?$/, "")
    .split(" ")
    .map((word) => LONG_FORMS.get(word) ?? word)
    .join("");
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
