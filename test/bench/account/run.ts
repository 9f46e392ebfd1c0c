import { parseArgs } from "node:util";
import { buildServer } from "#scripts/bundle.ts";
import { Targets } from "#test/bench/search/report.ts";
import { measureMemory } from "./memory.ts";
import { measureReads } from "./reads.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { listings: { type: "string" } },
});
const PARTS = { reads: measureReads, memory: measureMemory };
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Name reads, memory or neither.`);

await buildServer();
const targets = new Targets();
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS))
  await PARTS[name](targets, values.listings && Number(values.listings));
process.exitCode = targets.print() ? 0 : 1;
