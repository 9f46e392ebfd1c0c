import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { OwnListing } from "#domain/listing.ts";
import { type OwnListingFilter, ownListingMatcher } from "#domain/own-listing-filter.ts";
import { api } from "./api.ts";
import { LIVE, type MemberList, PAGED } from "./member-queries.ts";
import { queryClient } from "./query-client.ts";
import { timedPage, withWrites } from "./recent-writes.ts";
import { createWriteLog } from "./write-log.ts";

const PAGE_SIZE = 20;

const log = createWriteLog<OwnListing>();

function record(id: string, listing: OwnListing | null): void {
  log.record(id, listing);
  // A listing shows on most pages, so each reads again when it is next opened.
  queryClient.invalidateQueries({
    predicate: ({ options }) => (options as { staleTime?: unknown }).staleTime !== Infinity,
    refetchType: "none",
  });
}

/** Call with the answer to a create or an edit, and the dashboard shows it at once. */
export function rememberListing(listing: OwnListing): void {
  record(listing.id, listing);
}

export function forgetListing(id: string): void {
  record(id, null);
}

/** The member's listings, newest first, their own recent writes included. */
export function useOwnListings({ q, status }: OwnListingFilter = {}): MemberList<OwnListing> {
  const filter = { q: q || undefined, status };
  const query = useInfiniteQuery({
    ...LIVE,
    ...PAGED,
    queryKey: ["me", "properties", filter],
    queryFn: ({ pageParam: cursor }) =>
      timedPage(() =>
        api("GET /api/me/properties", { query: { ...filter, cursor, limit: PAGE_SIZE } }),
      ),
    placeholderData: keepPreviousData,
  });
  const items = withWrites(
    query.data?.pages ?? [],
    log.useWrites(),
    (listed, written) => listed.version >= written.version,
  );
  return { query, items: items.filter(ownListingMatcher(filter)) };
}
