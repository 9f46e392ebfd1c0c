import { z } from "zod";
import { flag, requiredLine } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { Filter } from "#domain/search/filter-types.ts";
import { FILTER_LIST, type StoredFilters } from "#domain/search/filters.ts";
import { checkRanges, FILTER_SCHEMAS } from "#domain/search/filters-schema.ts";

const SHAPES: Record<Filter["type"], z.ZodType> = {
  text: z.string(),
  place: z.string(),
  places: z.array(z.string()),
  list: z.array(z.string()),
  number: z.number(),
  flag: z.boolean(),
  option: z.string(),
  options: z.array(z.string()),
  area: z.tuple([z.number(), z.number(), z.number(), z.number()]),
};

/**
 * Checks shape only, and keeps filters that it does not know. A saved search therefore stays
 * readable when an option is dropped, a limit is tightened or a release is rolled back.
 */
const storedFiltersSchema: z.ZodType<StoredFilters, StoredFilters> = z.looseObject(
  Object.fromEntries(FILTER_LIST.map(({ name, type }) => [name, SHAPES[type].optional()])),
);

export const newSavedSearchSchema = z.object({
  name: requiredLine("Name", LIMITS.name),
  filters: z
    .object(FILTER_SCHEMAS, "filters must be an object")
    .superRefine(checkRanges)
    .refine(
      (filters) =>
        new TextEncoder().encode(JSON.stringify(filters)).length <= LIMITS.savedFiltersBytes,
      `A saved search holds at most ${LIMITS.savedFiltersBytes} bytes of filters. Choose fewer places.`,
    ),
});

export const savedSearchSchema = z.object({
  id: z.string(),
  name: z.string(),
  filters: storedFiltersSchema,
  created_at: z.string(),
});
export type SavedSearch = z.infer<typeof savedSearchSchema>;

export const alertSettingsSchema = z.object({ alerts_on: flag("alerts_on") });
