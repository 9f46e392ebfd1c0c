import { useMemo } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import { hasFilters, type Search } from "#domain/search/filters.ts";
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

/** Whether the page is one of results, as it is after any sentence. Otherwise it has the hero. */
function isSearching({ search, isMap }: SearchState, setAside: string[] | undefined): boolean {
  return isMap || hasFilters(search) || setAside !== undefined;
}

function writeState({ search, pages, isMap }: SearchState): string {
  const params = toSearchParams(search);
  if (isMap) params.set("view", "map");
  if (pages > 1) params.set("page", String(pages));
  return params.toString();
}

type Change = Search | ((current: Search) => Search);

type Options = {
  replace?: boolean;
  /** Given with a sentence: the words that its search leaves out, if any. */
  setAside?: string[];
};

export type SearchUrl = SearchState & {
  isSearching: boolean;
  setAside: string[];
  /** Lays a change over the search, or replaces it with a function's answer. Starts at page one. */
  refine: (change: Change, options?: Options) => void;
  showMore: () => void;
  setMap: (isMap: boolean) => void;
};

export function useSearchUrl(): SearchUrl {
  const { search: query, state } = useLocation();
  const navigate = useNavigate();
  // Kept in the history from a sentence until the next, or until the last filter is removed.
  const setAside: string[] | undefined = state?.setAside;

  return useMemo(() => {
    function go(
      change: (current: SearchState) => Partial<SearchState>,
      options: Options = {},
    ): void {
      // The live address, because a change may follow another before React has drawn the first.
      const current = readState(location.search);
      const next = { ...current, ...change(current) };
      const isSame = writeState(next) === writeState(current);
      const isCleared = hasFilters(current.search) && !hasFilters(next.search);
      const nextSetAside = options.setAside ?? (isCleared ? undefined : setAside);
      if (isSame && nextSetAside?.join() === setAside?.join()) return;
      const wasSearching = isSearching(current, setAside);
      void navigate(
        { search: writeState(next) },
        {
          replace: options.replace || (isSame && wasSearching),
          state: { setAside: nextSetAside },
          // New results are read from the top. Under the hero, the top is not where they start.
          preventScrollReset:
            next.pages > current.pages || !(wasSearching || isSearching(next, nextSetAside)),
        },
      );
    }
    const shown = readState(query);
    return {
      ...shown,
      isSearching: isSearching(shown, setAside),
      setAside: setAside ?? [],
      refine: (change, options) =>
        go(
          ({ search }) => ({
            search: typeof change === "function" ? change(search) : { ...search, ...change },
            pages: 1,
          }),
          options,
        ),
      showMore: () => go(({ pages }) => ({ pages: pages + 1 }), { replace: true }),
      setMap: (isMap) => go(() => ({ isMap })),
    };
  }, [query, setAside, navigate]);
}
