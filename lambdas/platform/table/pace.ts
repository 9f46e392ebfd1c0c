import { setTimeout as sleep } from "node:timers/promises";
import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { chunks } from "./dynamo.ts";

const BATCH_SIZE = 20;
const BATCH_MS = 100;
const TIME_TO_STOP_MS = 5000;

/** At most 200 writes a second, which one index partition can take. False where time ran out. */
export async function inPacedBatches<T>(
  items: T[],
  write: (item: T) => Promise<unknown>,
  context?: JobContext,
): Promise<boolean> {
  for (const batch of chunks(items, BATCH_SIZE)) {
    if (context && context.timeLeftMs() < TIME_TO_STOP_MS) return false;
    await Promise.all([...batch.map(write), sleep(BATCH_MS)]);
  }
  return true;
}
