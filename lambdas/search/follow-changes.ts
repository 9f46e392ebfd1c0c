import { z } from "zod";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { pacedBatches, TABLE_PACE } from "#lambdas/platform/jobs/pace.ts";
import type { JobStep } from "#lambdas/platform/jobs/queue.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { changesSince, LATE_CHANGE_MS } from "./changes.ts";

/** The next run starts about then, and goes on from where this one stopped. */
const RUN_MS = MINUTE_MS;

function cursorKey(name: string): Key {
  return { pk: `JOB#${name}`, sk: "CURSOR" };
}

/** With none, a step starts from the first listing, as it must after an upgrade or a restore. */
export const changeCursors = new Entity({
  kind: "change_cursor",
  owner: { type: "environment" },
  schema: z.object({ name: z.string(), followed_until: z.number() }),
  key: ({ name }) => cursorKey(name),
});

/**
 * A step for a job that runs each minute. It gives `work` the ids of the listings that have changed,
 * some more than once. `work` answers how many failed, and the next run gives it those again.
 */
export function changeFollower(name: string, work: (ids: string[]) => Promise<number>): JobStep {
  return async () => {
    const startedAt = Date.now();
    const since = (await changeCursors.get(cursorKey(name)))?.followed_until ?? 0;
    let until = startedAt - LATE_CHANGE_MS;
    let [handled, failed] = [0, 0];
    for await (const batch of pacedBatches(changesSince(since), TABLE_PACE)) {
      const justBefore = (batch[0]?.changedAt ?? since) - 1;
      const isLate = Date.now() - startedAt > RUN_MS;
      if (!isLate) {
        failed += await work(batch.map(({ id }) => id));
        handled += batch.length;
      }
      if (isLate || failed > 0) until = Math.min(until, justBefore);
      if (isLate) break;
    }
    if (handled > 0) {
      await changeCursors.update(cursorKey(name), (cursor) =>
        cursor && cursor.followed_until >= until ? cursor : { name, followed_until: until },
      );
    }
    if (failed > 0) throw new Error(`${name}: ${failed} changed listing(s) failed`);
    return handled;
  };
}
