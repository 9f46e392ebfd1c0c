import { clsx } from "clsx";
import { lazy, type ReactNode, type RefObject, Suspense } from "react";
import type { Search } from "#domain/search/filters.ts";
import { rangesAreInOrder } from "#domain/search/ranges.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Skeleton } from "#web/ui/skeleton.tsx";
import { Chips } from "./chips.tsx";
import { ResultList } from "./result-list.tsx";
import { ResultsBar } from "./results-bar.tsx";
import type { Results } from "./use-results.ts";
import { useSearchUrl } from "./use-search-url.ts";

const ResultsMap = lazy(async () => ({ default: (await import("./results-map.tsx")).ResultsMap }));

function titleOf({ summary, isOutdated, error }: Results, search: Search): string {
  if (!rangesAreInOrder(search) || (error && !summary)) return "Properties For Sale";
  if (!summary || isOutdated) return "Loading properties...";
  if (summary.total === null) return "Properties For Sale";
  const noun = summary.total === 1 ? "Property" : "Properties";
  return `${formatNumber(summary.total)} ${noun} For Sale`;
}

type SearchResultsProps = {
  /** The address's search, with the member's choice about demo listings. */
  search: Search;
  results: Results;
  titleRef: RefObject<HTMLHeadingElement | null>;
  isPanelOpen: boolean;
  /** Shown beside the chips. */
  action: ReactNode;
};

export function SearchResults({
  search,
  results,
  titleRef,
  isPanelOpen,
  action,
}: SearchResultsProps): ReactNode {
  const { isMap } = useSearchUrl();
  return (
    <section aria-label="Search results" className="page pt-8 pb-16">
      <ResultsBar title={titleOf(results, search)} titleRef={titleRef} />
      <div className="flex flex-wrap items-end justify-between gap-x-2">
        <Chips
          withClear={!isPanelOpen}
          onEmptied={() => titleRef.current?.focus({ preventScroll: true })}
        />
        {action}
      </div>
      <div className={clsx("mt-6", isMap && "grid items-start gap-6 lg:grid-cols-2")}>
        {isMap && (
          <div className="h-[58dvh] min-h-80 min-w-0 lg:sticky lg:top-20 lg:order-1 lg:h-[calc(100dvh-6rem)]">
            <Suspense fallback={<Skeleton className="size-full" />}>
              <ResultsMap search={search} />
            </Suspense>
          </div>
        )}
        <div className="@container min-w-0">
          <ResultList results={results} />
        </div>
      </div>
    </section>
  );
}
