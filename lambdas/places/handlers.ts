import { fittingPlaces, locate } from "#domain/places/locate.ts";
import { suggestPlaces } from "#domain/places/suggest.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { currentGazetteer } from "./current-gazetteer.ts";

export const getPlaceSuggestions: Handler<"GET /api/gazetteer/suggestions"> = async ({
  query,
}) => ({
  items: suggestPlaces(await currentGazetteer(), query.q, query.kind).map((place) => ({
    ...place,
    kind: place.kind === "town" ? "town" : "suburb",
    city: place.city ?? place.name,
    region: place.region ?? "",
  })),
});

export const getLocation: Handler<"GET /api/gazetteer/location"> = async ({ query }) => {
  const gazetteer = await currentGazetteer();
  return { location: locate(query, gazetteer), places: fittingPlaces(query, gazetteer) };
};
