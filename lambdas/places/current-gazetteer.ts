import { builtInGazetteer } from "#domain/places/built-in.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";

/** The places that the site knows now. */
export function currentGazetteer(): Promise<Gazetteer> {
  return Promise.resolve(builtInGazetteer());
}
