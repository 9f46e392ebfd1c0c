import { expect, test, vi } from "vitest";
import { TIERS } from "#domain/billing/tiers.ts";
import { FILTERS } from "#domain/search/filter-table.ts";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { decodeSnapshot, encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";
import { home, idsFound, revisionOf } from "#test/support/homes.ts";

function fileOf(...listings) {
  return encodeSnapshot({ segment: buildSegment(listings.map(revisionOf)), builtAt: 1234 });
}

const file = fileOf(home("a", { title: "Bach at Ōhope" }), home("b"));

test("a file reads back wherever it lies in memory", () => {
  const shifted = Buffer.concat([Buffer.alloc(3), file]).subarray(3);
  const { segment, builtAt } = decodeSnapshot(shifted);
  expect(builtAt).toBe(1234);
  expect(idsFound(new Catalogue(segment), { q: "ohope" })).toEqual(["a"]);
});

test("an empty market makes a valid file", () => {
  expect(new Catalogue(decodeSnapshot(fileOf()).segment).count({ q: "bach" })).toBe(0);
});

test("a change to any byte, a cut at any length and added bytes are all noticed", () => {
  for (let at = 0; at < file.length; at++) {
    const damaged = Buffer.from(file);
    damaged[at] ^= 1;
    expect(decodeSnapshot(damaged)).toBeNull();
    expect(decodeSnapshot(file.subarray(0, at))).toBeNull();
  }
  expect(decodeSnapshot(Buffer.concat([file, Buffer.alloc(8)]))).toBeNull();
});

test.each([
  ["a filter on another field", { minRates: { ...FILTERS.beds, field: "annual_rates" } }],
  ["options in another order", { tier: { ...FILTERS.tier, options: TIERS.toReversed() } }],
])("a file is not read by code that has %s", async (_name, entries) => {
  vi.resetModules();
  vi.doMock("#domain/search/filter-table.ts", () => ({ FILTERS: { ...FILTERS, ...entries } }));
  const later = await import("#lambdas/search/engine/file.ts");
  vi.doUnmock("#domain/search/filter-table.ts");
  expect(later.decodeSnapshot(file)).toBeNull();
});

test("the file holds a hidden price only as its band", () => {
  const auction = (price) => fileOf(home("a", { price, price_text: "Auction" }));
  expect(auction(910_000).equals(auction(990_000))).toBe(true);
  expect(auction(910_000).equals(auction(1_010_000))).toBe(false);
});
