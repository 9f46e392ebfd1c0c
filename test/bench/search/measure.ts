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
export async function passesFor(ms, searches, run) {
  const times = [];
  for (const end = performance.now() + ms; times.length === 0 || performance.now() < end; ) {
    for (const search of searches) times.push(await elapsedMs(() => run(search)));
  }
  return times;
}

const WARM_UP_MS = 8000;
const ROUNDS = 3;
const ROUND_MS = 2000;

/** One request at a time. Contenders take turns, so that a disturbance falls on all of them. */
export async function race(contenders, searches) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [] }));
  for (const { run } of entries) await passesFor(WARM_UP_MS, searches, run);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of entries) times.push(...(await passesFor(ROUND_MS, searches, run)));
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
