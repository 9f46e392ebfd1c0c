import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { FilterCounts } from "#domain/routes/search.ts";
import type { Search } from "#domain/search/filters.ts";
import { rangesAreInOrder } from "#domain/search/ranges.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { api } from "#web/shared/api/api.ts";
import { useDebounced } from "#web/shared/browser/use-debounced.ts";

const TYPING_PAUSE_MS = 200;

/** How many homes a search would find, in all and for each choice. A failure only hides them. */
export function useFilterCounts(search: Search): Partial<FilterCounts> {
  const wanted = rangesAreInOrder(search)
    ? toSearchParams({ ...search, sort: undefined }).toString()
    : null;
  const filters = useDebounced(wanted, TYPING_PAUSE_MS);
  const { data, isPlaceholderData } = useQuery({
    queryKey: ["filter-counts", filters],
    queryFn: ({ signal }) =>
      api("GET /api/filter-counts", { query: new URLSearchParams(filters ?? ""), signal }),
    enabled: filters !== null,
    retry: false,
    placeholderData: keepPreviousData,
  });
  // The total is a promise about the button beside it, so an earlier search's is never shown.
  const isCurrent = filters === wanted && !isPlaceholderData;
  return { total: isCurrent ? data?.total : undefined, counts: data?.counts };
}
