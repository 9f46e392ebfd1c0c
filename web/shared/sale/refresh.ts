import type { QueryKey } from "@tanstack/react-query";
import { SECOND_MS } from "#domain/time/duration.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { LIVE, summaryQuery } from "#web/shared/member/member-queries.ts";

/** Query options for a page on which someone waits for the other side. A hidden tab asks nothing. */
export const WATCHED = { ...LIVE, refetchInterval: 20 * SECOND_MS };

/** Reads a page again after a change. A refusal too can mean that the page is out of date. */
export async function refreshAfter<Answer>(
  queryKey: QueryKey,
  change: Promise<Answer>,
): Promise<Answer> {
  try {
    return await change;
  } finally {
    void queryClient.invalidateQueries(summaryQuery);
    await queryClient.invalidateQueries({ queryKey });
  }
}
