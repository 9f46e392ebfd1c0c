import { clsx } from "clsx";
import { SearchX } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { LIMITS } from "#domain/limits.ts";
import { rangesAreInOrder, reversedRanges } from "#domain/search/ranges.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { ListingCard, ListingCardSkeleton } from "#web/shared/listing/listing-card.tsx";
import { Button } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Spinner } from "#web/ui/spinner.tsx";
import { NoResults } from "./no-results.tsx";
import { homeCount } from "./place-list.tsx";
import { pointedHome } from "./pointed-home.ts";
import type { Results } from "./use-results.ts";
import { useSearchUrl } from "./use-search-url.ts";

const SKELETONS = [1, 2, 3, 4, 5, 6];
const GRID = "grid grid-cols-1 gap-5 @lg:grid-cols-2 @4xl:grid-cols-3 @4xl:gap-6";

/** A long list would otherwise be drawn again whenever anything on the page changes. */
const Card = memo(ListingCard);

function PricesOutOfOrder(): ReactNode {
  const { search, refine } = useSearchUrl();
  const [range] = reversedRanges(search);
  if (!range) return null;
  const { quantity, minimum, maximum, message } = range;
  return (
    <EmptyState
      icon={SearchX}
      heading="h3"
      title={`Check your ${quantity} range`}
      description={message}
    >
      <Button onClick={() => refine({ [minimum]: search[maximum], [maximum]: search[minimum] })}>
        Swap the two {quantity}s
      </Button>
    </EmptyState>
  );
}

/** On a phone it follows the homes, which it would otherwise push off the first screen. */
function UnpricedOffer({ count }: { count: number }): ReactNode {
  const { refine } = useSearchUrl();
  return (
    <p className="rounded-base bg-sunken px-4 py-3 text-sm max-sm:order-last max-sm:mt-6 sm:mb-5">
      Your price range leaves out {homeCount(count)} with no advertised price.{" "}
      <button type="button" className="link" onClick={() => refine({ includeUnpriced: true })}>
        Include {count === 1 ? "it" : "them"}
      </button>
    </p>
  );
}

function Homes({ results, total }: { results: Results; total: number | null }): ReactNode {
  const { homes, hasMore, isLoadingMore, isOutdated, error, retry } = results;
  const { pages, isSearching, showMore } = useSearchUrl();
  const list = useRef<HTMLUListElement>(null);

  // After Show more, the keyboard carries on from the first new home.
  const firstNew = useRef<number>(null);
  useEffect(() => {
    if (firstNew.current === null || homes.length <= firstNew.current) return;
    list.current?.children[firstNew.current]?.querySelector("a")?.focus({ preventScroll: true });
    firstNew.current = null;
  }, [homes.length]);

  return (
    <>
      <ul
        ref={list}
        aria-label="Results"
        aria-busy={isOutdated}
        className={clsx(GRID, "[&_img]:transition-opacity", isOutdated && "[&_img]:opacity-40")}
      >
        {homes.map((home, index) => (
          <li
            key={home.id}
            onMouseEnter={() => pointedHome.set(home.id)}
            onMouseLeave={() => pointedHome.set(null)}
          >
            <Card listing={home} priority={isSearching && index === 0} />
          </li>
        ))}
      </ul>
      {error ? (
        <FailureState
          heading="h3"
          title="We could not load more homes"
          error={error}
          onRetry={retry}
        />
      ) : (
        // The browser would otherwise keep this button in view, and scroll past the new homes.
        <div className="mt-10 flex flex-col items-center gap-3 [overflow-anchor:none]">
          <p className="text-center text-muted text-sm">
            Showing {total !== null && `${formatNumber(homes.length)} of `}
            {homeCount(Math.max(total ?? 0, homes.length))}
            {hasMore && pages === LIMITS.resultPages && ". Add a filter to see the rest."}
          </p>
          {hasMore && pages < LIMITS.resultPages && (
            <Button
              variant="secondary"
              size="lg"
              className="min-w-56"
              aria-disabled={isLoadingMore}
              onClick={() => {
                if (isLoadingMore) return;
                firstNew.current = homes.length;
                showMore();
              }}
            >
              {isLoadingMore && <Spinner />}
              Show more
            </Button>
          )}
        </div>
      )}
    </>
  );
}

type ResultListProps = {
  results: Results;
  /** Called when the pressed button is about to go, and would take the focus with it. */
  onLeave: () => void;
};

export function ResultList({ results, onLeave }: ResultListProps): ReactNode {
  const { search } = useSearchUrl();
  const { summary, homes, error, retry, isOutdated } = results;

  if (!rangesAreInOrder(search)) return <PricesOutOfOrder />;
  if (!summary && error) {
    return (
      <FailureState
        heading="h3"
        title="We could not load the homes"
        error={error}
        onRetry={retry}
      />
    );
  }
  if (!summary || (isOutdated && homes.length === 0)) {
    return (
      <div className={GRID}>
        {SKELETONS.map((key) => (
          <ListingCardSkeleton key={key} />
        ))}
      </div>
    );
  }
  return (
    <div className="flex flex-col">
      {summary.unpriced_count > 0 && <UnpricedOffer count={summary.unpriced_count} />}
      {homes.length > 0 ? (
        <Homes results={results} total={summary.total} />
      ) : (
        <NoResults summary={summary} onLeave={onLeave} />
      )}
    </div>
  );
}
