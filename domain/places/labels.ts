import type { Gazetteer } from "./gazetteer.ts";

/** What to call each of the ids. One that the gazetteer does not know is left out. */
export function placeLabels(gazetteer: Gazetteer, ids: string[] = []): Record<string, string> {
  const places = ids.flatMap((id) => gazetteer.byId(id) ?? []);
  return Object.fromEntries(places.map((place) => [place.id, gazetteer.label(place)]));
}
