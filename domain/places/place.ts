import { fold } from "#domain/text/fold.ts";
import type { Point } from "./distance.ts";

/** A town is its own `city`. */
export type Place = Point & { kind: "suburb" | "town"; name: string; city: string; region: string };

const LONG_FORMS = new Map([
  ["mt", "mount"],
  ["st", "saint"],
  ["pt", "point"],
  ["nth", "north"],
  ["sth", "south"],
  ["wanganui", "whanganui"],
  ["cbd", "central"],
]);

/** The same for every way of writing a name: "St. Heliers" and "saint heliers", "Ōtāhuhu" and "Otahuhu". */
export function placeKey(name: string): string {
  return fold(name)
    .replace(/ (city|district|region)$/, "")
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
