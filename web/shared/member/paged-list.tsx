import { type ReactNode, useEffect } from "react";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import type { MemberList } from "./member-queries.ts";

type PagedListProps = {
  list: MemberList<unknown>;
  /** Plural, such as "enquiries". */
  noun: string;
  /** The word before `noun` when the list cannot be loaded. */
  whose?: "your" | "their" | "the";
  empty: ReactNode;
  children: ReactNode;
};

/** The loading, failing and empty states around a member's list, and its Show more button. */
export function PagedList({
  list: { query, items },
  noun,
  whose = "your",
  empty,
  children,
}: PagedListProps): ReactNode {
  const { hasNextPage, fetchNextPage, isFetching, isError, data } = query;
  // A filter or a change can leave nothing in the pages that are loaded, while later ones have more.
  const needsMore = items.length === 0 && hasNextPage && !isError;
  useEffect(() => {
    if (data && needsMore && !isFetching) void fetchNextPage();
  }, [data, needsMore, isFetching, fetchNextPage]);

  if (query.isLoadingError) {
    return (
      <Card>
        <FailureState
          title={`We could not load ${whose} ${noun}`}
          error={query.error}
          onRetry={query.refetch}
        />
      </Card>
    );
  }
  if (items.length === 0) {
    if (query.isPending || query.isPlaceholderData || needsMore)
      return <Loading>Loading {noun}...</Loading>;
    if (!query.hasNextPage) return <Card>{empty}</Card>;
  }
  return (
    <>
      {children}
      {query.isFetchNextPageError && (
        <p role="alert" className="mt-6 text-center text-accent text-sm">
          {query.error.message}
        </p>
      )}
      {query.hasNextPage && (
        <div className="mt-6 text-center">
          <Button
            variant="secondary"
            busy={query.isFetchingNextPage}
            onClick={() => query.fetchNextPage()}
          >
            Show more
          </Button>
        </div>
      )}
    </>
  );
}
