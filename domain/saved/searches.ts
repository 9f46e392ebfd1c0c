import { z } from "zod";
import { flag, requiredLine } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { PRICE_ORDER_MESSAGE, pricesAreInOrder } from "#domain/search/filters.ts";
import { searchFiltersSchema } from "#domain/search/filters-schema.ts";

const filtersSchema = z.object(searchFiltersSchema.shape, "filters must be an object");

export const newSavedSearchSchema = z.object({
  name: requiredLine("Name", LIMITS.name),
  filters: filtersSchema
    .refine(pricesAreInOrder, { error: PRICE_ORDER_MESSAGE, path: ["minPrice"] })
    .refine(
      (filters) =>
        new TextEncoder().encode(JSON.stringify(filters)).length <= LIMITS.savedFiltersBytes,
      `A saved search holds at most ${LIMITS.savedFiltersBytes} bytes of filters. Choose fewer places.`,
    ),
});

export const savedSearchSchema = z.object({
  id: z.string(),
  name: z.string(),
  filters: filtersSchema,
  created_at: z.string(),
});
export type SavedSearch = z.infer<typeof savedSearchSchema>;

export const alertSettingsSchema = z.object({ alerts_on: flag("alerts_on") });
