import { locate } from "#domain/places/locate.ts";
import { suggestPlaces } from "#domain/places/suggest.ts";
import type { Handler } from "#lambdas/api/handler.ts";

export const getPlaceSuggestions: Handler<"GET /api/gazetteer/suggestions"> = ({ query }) =>
  Promise.resolve({ items: suggestPlaces(query.q, query.kind) });

export const getLocation: Handler<"GET /api/gazetteer/location"> = ({ query }) =>
  Promise.resolve({ location: locate(query) });
