import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "#domain/limits.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { type JobContext, TIME_TO_FINISH_MS } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { chunks } from "#lambdas/platform/table/dynamo.ts";

/** Null once the account has been closed. */
export async function addressOfMember(memberId: string): Promise<string | null> {
  const account = await accounts.get(accountKey(memberId));
  return account && !account.closed_at ? account.email : null;
}

/**
 * Runs `work`, which answers whether it sent a mail, on each item for as long as time allows, at a
 * pace that SES will take. One failure does not stop the rest, but it fails the whole.
 */
export async function mailEach<Item>(
  items: Item[],
  { timeLeftMs }: JobContext,
  work: (item: Item) => Promise<boolean>,
): Promise<{ sent: number; isDone: boolean }> {
  let [reached, sent, failed] = [0, 0, 0];
  let nextAt = 0;
  for (const batch of chunks(items, LIMITS.bulkMailsPerSecond)) {
    await sleep(Math.max(nextAt - Date.now(), 0));
    if (timeLeftMs() < TIME_TO_FINISH_MS) break;
    nextAt = Date.now();
    for (const result of await Promise.allSettled(batch.map(work))) {
      reached++;
      if (result.status === "rejected") {
        failed++;
        logger.error("A member's mail could not be prepared", loggable(result.reason));
      } else if (result.value) {
        sent++;
        nextAt += SECOND_MS / LIMITS.bulkMailsPerSecond;
      }
    }
  }
  if (failed > 0) throw new Error(`The mail of ${failed} member(s) could not be prepared`);
  return { sent, isDone: reached === items.length };
}
