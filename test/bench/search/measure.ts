import { setTimeout as sleep } from "node:timers/promises";

/** The median and the 95th percentile, by nearest rank. */
export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { p50: at(0.5), p95: at(0.95) };
}

export async function elapsedMs(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const LONGEST_WARM_UP_MS = 20_000;
const SEARCHES_A_TURN = 50;

/** Runs the searches untimed, so that V8 has compiled the code. A slow contender stops early. */
export async function warmUp(contenders, searches) {
  for (const run of Object.values(contenders)) {
    const end = performance.now() + LONGEST_WARM_UP_MS;
    for (const search of searches) {
      if (performance.now() > end) break;
      await run(search);
    }
  }
}

/**
 * Gives each search to each contender once, and returns each contender's `{ ms, answer }` list.
 * Contenders take turns, so that a busy moment on the machine slows all of them. With `gapMs`,
 * each contender is idle for at least that long between its searches.
 */
export async function timeSearches(contenders, searches, { gapMs = 0 } = {}) {
  const names = Object.keys(contenders);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  const turnSize = gapMs ? 1 : SEARCHES_A_TURN;
  for (let from = 0; from < searches.length; from += turnSize) {
    for (const name of names) {
      if (gapMs) await sleep(gapMs / names.length);
      for (const search of searches.slice(from, from + turnSize)) {
        const start = performance.now();
        const answer = await contenders[name](search);
        results[name].push({ ms: performance.now() - start, answer });
      }
    }
  }
  return results;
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
