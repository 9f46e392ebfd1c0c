import type { Listing } from "#domain/listings/listing.ts";
import type { ChangedListings } from "#domain/routes/listings.ts";
import { countTogether } from "#lambdas/counts/changes.ts";
import { AnswerRoom } from "#lambdas/platform/http/answer-room.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { withViewCounts } from "./stats.ts";

/** Changes each of these listings once. `change` answers null for one that is not the caller's. */
export async function changeSeveral(
  ids: string[],
  change: (id: string) => Promise<Listing | null>,
  context: JobContext,
): Promise<ChangedListings> {
  const distinct = [...new Set(ids)];
  const written = new Map<string, Listing | null>();
  const changeAll = () =>
    writeEach(distinct, async (id) => written.set(id, await change(id)), context);
  if (!(await countTogether(changeAll, context))) {
    throw new Problem(503, "There was time to change only some of these. Please try again.", {
      headers: { "retry-after": "1" },
    });
  }
  const listings = distinct.flatMap((id) => written.get(id) ?? []);
  const room = new AnswerRoom();
  const shown = listings.filter((listing) => room.takes(listing));
  const omitted = listings.slice(shown.length).map(({ id }) => id);
  return {
    items: await withViewCounts(shown),
    missing: distinct.filter((id) => !written.get(id)),
    omitted: omitted.length > 0 ? omitted : undefined,
  };
}
