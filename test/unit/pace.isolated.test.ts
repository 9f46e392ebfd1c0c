import { afterEach, expect, test, vi } from "vitest";

vi.doMock("node:timers/promises", () => ({
  setTimeout: async (ms) => vi.setSystemTime(Date.now() + ms),
}));
const { pacedBatches, TABLE_PACE } = await import("#lambdas/platform/jobs/pace.ts");
const { countWrite } = await import("#lambdas/platform/table/write-units.ts");

afterEach(() => vi.useRealTimers());

/** When each batch starts, in milliseconds of a clock that only waiting moves. */
async function starts(count, pace, work) {
  vi.setSystemTime(0);
  const times = [];
  for await (const batch of pacedBatches(Array(count).fill(null), pace)) {
    times.push(Date.now());
    batch.forEach(work);
  }
  return times;
}

const itemOf = (kb) => ({ text: "ā".repeat(kb * 512 - 20) });

test("larger items are written more slowly, by their bytes", async () => {
  expect(await starts(60, TABLE_PACE, () => countWrite(itemOf(4)))).toEqual([0, 125, 250]);
  expect(await starts(60, TABLE_PACE, () => countWrite(itemOf(32)))).toEqual([0, 1000, 2000]);
});

test("replacing a large item with a small one costs the large one's units", async () => {
  expect(await starts(26, TABLE_PACE, () => countWrite({}, itemOf(32)))).toEqual([0, 1000]);
});

test("work that writes nothing does not wait", async () => {
  expect(await starts(60, TABLE_PACE, () => {})).toEqual([0, 0, 0]);
});

test("without a meter, each item is one unit", async () => {
  expect(await starts(11, { batchSize: 5, unitsPerSecond: 10 }, () => {})).toEqual([0, 500, 1000]);
});
