import { LIMITS } from "#domain/limits.ts";
import { pacedBatches } from "#lambdas/platform/jobs/pace.ts";
import { type JobContext, TIME_TO_FINISH_MS } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";

/**
 * Runs `work`, which answers how many mails it sent, on each item for as long as time allows, at a
 * pace that SES will take. One failure does not stop the rest, but it fails the whole.
 */
export async function mailEach<Item>(
  items: Item[],
  { timeLeftMs }: JobContext,
  work: (item: Item) => Promise<number>,
): Promise<{ sent: number; isDone: boolean }> {
  let [reached, sent, failed] = [0, 0, 0];
  const rate = LIMITS.bulkMailsPerSecond;
  const pace = { batchSize: rate, unitsPerSecond: rate, unitsUsed: () => sent };
  for await (const batch of pacedBatches(items, pace)) {
    if (timeLeftMs() < TIME_TO_FINISH_MS) break;
    for (const result of await Promise.allSettled(batch.map(work))) {
      reached++;
      if (result.status === "fulfilled") sent += result.value;
      else {
        failed++;
        logger.error("A member's mail could not be prepared", loggable(result.reason));
      }
    }
  }
  if (failed > 0) throw new Error(`The mail of ${failed} member(s) could not be prepared`);
  return { sent, isDone: reached === items.length };
}
