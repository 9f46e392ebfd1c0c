import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LIMITS } from "#domain/limits.ts";
import { seededRandom } from "#test/bench/random.ts";
import { figure, printTable, Targets } from "#test/bench/search/report.ts";
import { DAMAGED_FILES } from "#test/support/damaged-files.ts";
import { FULL_FILES, HARD_FILES } from "./files.ts";

const CAP_MB = 512;
const MOST_SECONDS = 2;
const FILES_A_FORMAT = 50;
const READER = fileURLToPath(new URL("read.ts", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "import-files-"));
let written = 0;

/** Reads the files in a process of their own, whose heap is capped. */
function measure(name, makers) {
  const paths = makers.map((make) => {
    const path = join(folder, String(++written));
    writeFileSync(path, make());
    return path;
  });
  const flags = ["--import", "tsx", `--max-old-space-size=${CAP_MB}`];
  const { results, megabytes } = JSON.parse(
    execFileSync(process.execPath, [...flags, READER, ...paths]).toString(),
  );
  const [slowest] = results.toSorted((a, b) => b.seconds - a.seconds);
  const read = results.filter(({ result }) => result === "read").length;
  const result = makers.length === 1 ? slowest.result : `${read} of ${makers.length} read`;
  return { name, result, seconds: slowest.seconds, megabytes };
}

try {
  const random = seededRandom(Number(process.argv[2] ?? 15));
  const measured = [
    ...Object.entries(HARD_FILES).map(([name, make]) => measure(name, [make])),
    ...Object.entries(DAMAGED_FILES).map(([format, make]) =>
      measure(
        `Damaged at random: ${format}`,
        Array(FILES_A_FORMAT).fill(() => make(random, LIMITS.importBytes)),
      ),
    ),
  ];
  const full = Object.entries(FULL_FILES).map(([name, make]) => measure(name, [make]));
  printTable(
    "Hard files",
    ["File", "Answer", "CPU", "Peak memory"],
    [...measured, ...full].map(({ name, result, seconds, megabytes }) => [
      name,
      result,
      `${seconds.toFixed(2)} s`,
      figure(megabytes, " MB"),
    ]),
  );
  const targets = new Targets();
  const most = (files, key) => Math.max(...files.map((each) => each[key]));
  targets.atMost("CPU for the slowest hard file", MOST_SECONDS, most(measured, "seconds"), " s");
  targets.atMost("Peak memory", CAP_MB, most([...measured, ...full], "megabytes"), " MB");
  process.exitCode = targets.print() ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
