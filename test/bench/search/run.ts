import { cpus, loadavg } from "node:os";
import { Argument, InvalidArgumentError, program } from "commander";
import { cost, scale } from "./cost.ts";
import { engine } from "./engine.ts";
import { filters } from "./filters.ts";
import { Fixtures } from "./fixtures.ts";
import { freshness } from "./freshness.ts";
import { figure, Targets } from "./report.ts";
import { request } from "./request.ts";
import { SEARCHES } from "./searches.ts";

/** In running order. `freshness` adds listings, so it follows the parts that count them. */
const PARTS = { engine, filters, request, cost, freshness, scale };

function wholeNumberFrom(least) {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

program
  .name("npm run bench --")
  .description("Measures search against its targets, and fails on a miss.")
  .addArgument(new Argument("[parts...]", "all by default").choices(Object.keys(PARTS)))
  .option("--listings <count>", "the targets are set for the default", wholeNumberFrom(500), 50_000)
  .option("--searches <count>", "how many to time", wholeNumberFrom(SEARCHES.length), 500)
  .parse();

const fixtures = new Fixtures(program.opts());
const targets = new Targets();
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => fixtures.stop().finally(() => process.exit(1)));
}

console.log(
  `${figure(fixtures.size)} listings and ${figure(fixtures.searchCount)} searches, on ${cpus().length} cores of`,
  `${cpus()[0].model} (load ${figure(loadavg()[0])} at the start) with Node ${process.versions.node}.`,
);
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (program.args.length === 0 || program.args.includes(name)) await part(fixtures, targets);
  }
  process.exitCode = targets.print() ? 0 : 1;
} finally {
  await fixtures.stop();
}
