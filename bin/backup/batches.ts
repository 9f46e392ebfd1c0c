import { setTimeout as sleep } from "node:timers/promises";

/** Groups of `size`, at most one every `everyMs`. */
export async function* batches<T>(
  source: AsyncIterable<T>,
  { size, everyMs = 0 }: { size: number; everyMs?: number },
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  for await (const value of source) {
    if (batch.push(value) < size) continue;
    const turn = sleep(everyMs);
    yield batch;
    batch = [];
    await turn;
  }
  if (batch.length > 0) yield batch;
}
