import { z } from "zod";
import { oneOf } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { FILTER_LIST, type NamesWith, SORTS } from "#domain/search/filters.ts";
import { checkRanges, FILTER_SCHEMAS, type FilterSchemas } from "#domain/search/filters-schema.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { searchListings } from "#lambdas/search/search.ts";
import { toSummary } from "./summary.ts";
import type { Tool } from "./tool.ts";

const offeredFilters = Object.fromEntries(
  FILTER_LIST.filter(({ assistant }) => assistant).map(({ name, assistant }) => {
    const schema = FILTER_SCHEMAS[name];
    return [name, typeof assistant === "string" ? schema.describe(assistant) : schema];
  }),
) as Omit<FilterSchemas, NamesWith<{ assistant: false }>>;

const input = z
  .strictObject({ ...offeredFilters, sort: oneOf("sort", SORTS).optional() })
  .superRefine(checkRanges);

export type SearchInput = z.output<typeof input>;

export type SearchResult = {
  total: number;
  shown_as_cards: ReturnType<typeof toSummary>[];
  left_out_for_having_no_price: number;
  did_you_mean: string | null;
};

export const searchListingsTool: Tool<SearchInput, SearchResult> = {
  description:
    "Searches the homes for sale. The visitor is shown the first few as cards. It cannot exclude a place or a word: say so, rather than imply that it did.",
  activity: "Searching the listings",
  input,
  async run(given, { showDemoData }) {
    const search = { ...given, showDemoData };
    const page = await searchListings({ ...search, limit: LIMITS.chatCards });
    const { items } = page;
    const total = page.total ?? items.length;
    return {
      result: {
        total,
        shown_as_cards: items.map(toSummary),
        left_out_for_having_no_price: page.unpriced_count,
        did_you_mean: page.did_you_mean?.name ?? null,
      },
      matches: items.length > 0 ? { items, total, path: `/?${toSearchParams(search)}` } : undefined,
    };
  },
};
