import { setTimeout as sleep } from "node:timers/promises";
import { SECOND_MS } from "#domain/time/duration.ts";
import { unitsWritten } from "#lambdas/platform/table/write-units.ts";
import type { JobContext } from "./queue.ts";

export type Pace = {
  batchSize: number;
  /** Without one, batches follow each other at once. */
  unitsPerSecond?: number;
  /** A running total of what the work has used. Without one, each item counts as a unit. */
  unitsUsed?: () => number;
  /** Cuts a wait short, for a caller that will stop when its time is up. */
  longestWaitMs?: () => number;
};

/**
 * Listings share index partitions, and a partition takes 1,000 write units a second. Bulk writes
 * leave a fifth of that for everyone else.
 */
export const TABLE_PACE: Pace = { batchSize: 25, unitsPerSecond: 800, unitsUsed: unitsWritten };

const TIME_TO_STOP_MS = 5000;

/** Groups `source` into batches, and holds each back until the one before it has been paid for. */
export async function* pacedBatches<T>(
  source: Iterable<T> | AsyncIterable<T>,
  { batchSize, unitsPerSecond = Infinity, unitsUsed, longestWaitMs }: Pace,
): AsyncGenerator<T[]> {
  let nextAt = 0;
  async function* inItsTurn(batch: T[]): AsyncGenerator<T[]> {
    const waitMs = Math.min(nextAt - Date.now(), longestWaitMs?.() ?? Infinity);
    if (waitMs > 0) await sleep(waitMs);
    const [startedAt, usedBefore] = [Date.now(), unitsUsed?.() ?? 0];
    yield batch;
    const units = unitsUsed ? unitsUsed() - usedBefore : batch.length;
    nextAt = startedAt + (units * SECOND_MS) / unitsPerSecond;
  }

  const pending: T[] = [];
  for await (const item of source) {
    if (pending.push(item) === batchSize) yield* inItsTurn(pending.splice(0));
  }
  if (pending.length > 0) yield* inItsTurn(pending);
}

/** Runs `write` on each item, at the table's pace. False where time ran out first. */
export async function writeEach<T>(
  items: Iterable<T> | AsyncIterable<T>,
  write: (item: T) => Promise<unknown>,
  context?: JobContext,
): Promise<boolean> {
  // The wait after a batch of large items can be longer than all the time that is left.
  const longestWaitMs = context && (() => context.timeLeftMs() - TIME_TO_STOP_MS + SECOND_MS);
  for await (const batch of pacedBatches(items, { ...TABLE_PACE, longestWaitMs })) {
    if (context && context.timeLeftMs() < TIME_TO_STOP_MS) return false;
    const writes = batch.map(write);
    // A failure is thrown only once the other writes have ended, so that none lands after it.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
  return true;
}
