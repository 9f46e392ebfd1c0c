import { useMemo } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import type { Search } from "#domain/search/filters.ts";
import { fromSearchParams, toSearchParams } from "#domain/search/url.ts";

/** All that the home page shows follows from this, and this from the address. */
export type SearchState = {
  search: Search;
  /** How many pages of results are shown. */
  pages: number;
  isMap: boolean;
};

function readState(query: string): SearchState {
  const params = new URLSearchParams(query);
  const pages = Math.trunc(Number(params.get("page"))) || 1;
  return {
    search: fromSearchParams(params),
    pages: Math.min(Math.max(pages, 1), LIMITS.resultPages),
    isMap: params.get("view") === "map",
  };
}

function writeState({ search, pages, isMap }: SearchState): string {
  const params = toSearchParams(search);
  if (isMap) params.set("view", "map");
  if (pages > 1) params.set("page", String(pages));
  return params.toString();
}

type Change = Search | ((current: Search) => Search);

export type SearchUrl = SearchState & {
  /** Lays a change over the search, or replaces it with a function's answer. Starts at page one. */
  refine: (change: Change, options?: { replace?: boolean }) => void;
  showMore: () => void;
  setMap: (isMap: boolean) => void;
};

export function useSearchUrl(): SearchUrl {
  const { search: query } = useLocation();
  const navigate = useNavigate();

  return useMemo(() => {
    function go(change: (current: SearchState) => Partial<SearchState>, replace = false): void {
      // The live address, because a change may follow another before React has drawn the first.
      const current = readState(location.search);
      const next = writeState({ ...current, ...change(current) });
      if (next === writeState(current)) return;
      void navigate({ search: next }, { replace, preventScrollReset: true });
    }
    return {
      ...readState(query),
      refine: (change, options) =>
        go(
          ({ search }) => ({
            search: typeof change === "function" ? change(search) : { ...search, ...change },
            pages: 1,
          }),
          options?.replace,
        ),
      showMore: () => go(({ pages }) => ({ pages: pages + 1 }), true),
      setMap: (isMap) => go(() => ({ isMap })),
    };
  }, [query, navigate]);
}
