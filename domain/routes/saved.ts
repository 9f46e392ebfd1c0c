import { z } from "zod";
import { pageOf, pageQuery } from "#domain/input/paging.ts";
import { LIMITS } from "#domain/limits.ts";
import {
  givenSavedHomesSchema,
  homeNoteEditSchema,
  homeNoteSchema,
  savedHomeCardSchema,
  savedHomeSchema,
} from "#domain/saved/homes.ts";
import {
  alertSettingsSchema,
  newSavedSearchSchema,
  savedSearchSchema,
} from "#domain/saved/searches.ts";
import type { RouteGroup } from "./route.ts";

const OWN = { access: "member", function: "member", whileSuspended: true } as const;

export const savedRoutes = {
  "GET /api/me/favourites": {
    ...OWN,
    summary: "List your saved homes, newest first. Those no longer listed come apart",
    query: pageQuery(LIMITS.pageSize),
    response: pageOf(savedHomeCardSchema).extend({ unlisted: z.array(savedHomeSchema) }),
  },
  "PUT /api/me/favourites/{propertyId}": { ...OWN, summary: "Save a home. Safe to repeat" },
  "DELETE /api/me/favourites/{propertyId}": {
    ...OWN,
    summary: "Remove a saved home. Safe to repeat",
  },
  "PUT /api/me/favourites/{propertyId}/note": {
    ...OWN,
    summary: "Keep a private note on a saved home, or clear it with null. Answers all your notes",
    body: homeNoteEditSchema,
    response: z.object({ items: z.array(homeNoteSchema) }),
  },
  "GET /api/me/saved-home-notes": {
    ...OWN,
    summary: "List your notes on saved homes",
    response: z.object({ items: z.array(homeNoteSchema) }),
  },
  "GET /api/me/hearts": {
    ...OWN,
    summary: "Name all your saved homes, without their cards",
    response: z.object({ hearts: z.array(savedHomeSchema) }),
  },
  "POST /api/me/hearts": {
    ...OWN,
    summary: "Add the homes that a browser saved, as many as there is room for",
    body: givenSavedHomesSchema(LIMITS.savedHomesPerMember),
    response: z.object({ left_out: z.number() }),
  },
  "POST /api/saved-homes": {
    summary: "Read the cards of saved homes. Stores nothing, and omits those no longer listed",
    access: "public",
    function: "visitor",
    body: givenSavedHomesSchema(LIMITS.pageSize),
    response: z.object({ items: z.array(savedHomeCardSchema) }),
  },
  "GET /api/me/searches": {
    ...OWN,
    summary: "List your saved searches, newest first",
    query: pageQuery(LIMITS.savedSearchesPerMember),
    response: pageOf(savedSearchSchema).extend({
      ...alertSettingsSchema.shape,
      /** What to call each place id in the searches' filters. */
      place_labels: z.record(z.string(), z.string()),
    }),
  },
  "POST /api/me/searches": {
    ...OWN,
    summary: "Save a search. A repeat of the same name and filters gives the same one",
    body: newSavedSearchSchema,
    response: savedSearchSchema,
    status: 201,
  },
  "DELETE /api/me/searches/{id}": { ...OWN, summary: "Delete a saved search" },
  "PUT /api/me/alerts": {
    ...OWN,
    summary: "Turn the daily e-mail's news of saved searches on or off",
    body: alertSettingsSchema,
    response: alertSettingsSchema,
  },
  "GET /api/me/saved-home-alerts": {
    ...OWN,
    summary: "Read whether the daily e-mail tells of your saved homes. At first it does not",
    response: alertSettingsSchema,
  },
  "PUT /api/me/saved-home-alerts": {
    ...OWN,
    summary: "Turn the daily e-mail's news of saved homes on or off",
    body: alertSettingsSchema,
    response: alertSettingsSchema,
  },
} as const satisfies RouteGroup;
