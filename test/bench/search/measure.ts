import { setTimeout as sleep } from "node:timers/promises";

/** Percentiles by nearest rank. */
export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { p50: at(0.5), p95: at(0.95), mean: times.reduce((a, b) => a + b) / times.length };
}

export async function elapsedMs(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Passes over every search until `ms` have gone by, and at least once. Answers each time taken. */
async function passesFor(ms, searches, run, beforePass) {
  const times = [];
  for (const end = performance.now() + ms; times.length === 0 || performance.now() < end; ) {
    await beforePass?.();
    for (const search of searches) times.push(await elapsedMs(() => run(search)));
  }
  return times;
}

const TURN_MS = 2000;

/**
 * One request at a time. Contenders take turns, so that a disturbance falls on all of them. One so
 * slow that its passes use up all its turns gets no more. `beforePass` is not timed.
 */
export async function race(contenders, searches, { warmUpMs = 6000, turns = 3, beforePass } = {}) {
  const entries = [];
  for (const [name, run] of Object.entries(contenders)) {
    const warmUp = summarise(await passesFor(warmUpMs, searches, run, beforePass));
    entries.push({ name, run, warmUp, times: [] });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const { run, times } of entries) {
      if (times.reduce((a, b) => a + b, 0) > turns * TURN_MS) continue;
      times.push(...(await passesFor(TURN_MS, searches, run, beforePass)));
    }
  }
  return Object.fromEntries(
    entries.map(({ name, warmUp, times }) => [name, { ...summarise(times), warmUp }]),
  );
}

/** One pass, in which each contender has waited `gapMs` since its last request. */
export async function raceWithGaps(contenders, searches, gapMs) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [] }));
  for (const search of searches) {
    for (const { run, times } of entries) {
      await sleep(gapMs / entries.length);
      times.push(await elapsedMs(() => run(search)));
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, summarise(times)]));
}

/** The JavaScript heap and the buffers outside it, after a collection. */
export async function heldMegabytes() {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await new Promise(setImmediate);
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
