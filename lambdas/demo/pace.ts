import { setTimeout as sleep } from "node:timers/promises";
import { chunks } from "#lambdas/platform/dynamo.ts";

const BATCH_SIZE = 20;
const BATCH_MS = 100;

/** At most 200 writes a second, which one index partition can take. */
export async function inPacedBatches<T>(
  items: T[],
  write: (item: T) => Promise<unknown>,
): Promise<void> {
  for (const batch of chunks(items, BATCH_SIZE)) {
    await Promise.all([...batch.map(write), sleep(BATCH_MS)]);
  }
}
