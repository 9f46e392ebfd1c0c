import { useInfiniteQuery } from "@tanstack/react-query";
import type { Page } from "#domain/input/paging.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { LIVE, type MemberList, PAGED } from "#web/shared/member/member-queries.ts";

export const MODERATION_KEY = "moderation";

export function useModerationList<Item>(
  key: string[],
  fetchPage: (options: { query: { cursor: string | null } }) => Promise<Page<Item>>,
): MemberList<Item> {
  const query = useInfiniteQuery({
    ...LIVE,
    ...PAGED,
    queryKey: [MODERATION_KEY, ...key],
    queryFn: ({ pageParam }) => fetchPage({ query: { cursor: pageParam } }),
  });
  return { query, items: query.data?.pages.flatMap(({ items }) => items) ?? [] };
}

/**
 * A decision can move listings between the review lists, or affect the administrator's own
 * listings.
 */
export function refreshAfterDecision(): Promise<void> {
  return queryClient.invalidateQueries();
}
