import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { probe } from "./child.ts";
import { summarise } from "./measure.ts";
import { figure, printTable } from "./report.ts";

const SMALL_MARKET = 500;
const COLD_STARTS = 5;
const GROWTH = 10;

export async function cost(fixtures, targets) {
  for (const size of [SMALL_MARKET, fixtures.size]) {
    const { stack } = await fixtures.site(size);
    const units = await probe(stack.environment, "readUnits");
    targets.atMost(`Read units for a page of 12, at ${figure(size)} listings`, 8, units);
  }

  const { stack, rebuildMs } = await fixtures.site();
  targets.atMost("Full rebuild", 30, rebuildMs / 1000, " s");
  const starts = [];
  while (starts.length < COLD_STARTS) starts.push(await probe(stack.environment, "coldLoad"));
  assert.equal(starts[0].count, fixtures.size);
  const median = (name) => summarise(starts.map((start) => start[name])).p50;
  targets.atMost("Cold load, CPU time", 400, median("cpuMs"), " ms");
  targets.atMost("Memory held by the catalogue", 150, median("megabytes"), " MB");
}

const SCALE_ROWS = [
  ["Search, p50", "p50", " ms"],
  ["Search, p95", "p95", " ms"],
  ["Memory held", "megabytes", " MB"],
  ["File size", "fileMegabytes", " MB"],
  ["Load from a local file", "loadMs", " ms"],
  ["Build, without reading the table", "buildMs", " ms"],
];

export async function scale(fixtures, targets) {
  const folder = mkdtempSync(join(tmpdir(), "verandah-bench-"));
  fixtures.own({ stop: () => rmSync(folder, { recursive: true }) });
  const path = join(folder, "catalogue.bin");
  const measure = async (size) => {
    console.error(`Building a catalogue of ${size} listings…`);
    const built = await probe({}, "buildFile", size, path);
    const loads = [];
    while (loads.length < COLD_STARTS) loads.push(await probe({}, "loadFile", path));
    const searched = await probe({}, "searchFile", path, fixtures.searchCount);
    return { ...built, ...searched, loadMs: summarise(loads).p50 };
  };
  const small = await measure(fixtures.size);
  const large = await measure(fixtures.size * GROWTH);

  printTable(
    "The engine at ten times the size",
    ["Listings", figure(small.count), figure(large.count), "Growth"],
    SCALE_ROWS.map(([label, name, unit]) => [
      label,
      figure(small[name], unit),
      figure(large[name], unit),
      figure(large[name] / small[name], "×"),
    ]),
  );
  const at = `at ${figure(large.count)} listings`;
  targets.atMost(`Growth in search p95 ${at}`, GROWTH, large.p95 / small.p95, "×");
  targets.atMost(`Growth in memory ${at}`, GROWTH, large.megabytes / small.megabytes, "×");
}
