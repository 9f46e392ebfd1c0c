import data from "./gazetteer.json" with { type: "json" };
import type { Place } from "./place.ts";

/** `city` is empty for a town. */
export type PlaceRow = [name: string, city: string, region: string, lat: number, lng: number];

/** Larger towns first, each followed by its suburbs. Too big for the web app, which asks the API. */
export const PLACES: Place[] = (data.places as PlaceRow[]).map(
  ([name, city, region, lat, lng]) => ({
    kind: city ? "suburb" : "town",
    name,
    city: city || name,
    region,
    lat,
    lng,
  }),
);
