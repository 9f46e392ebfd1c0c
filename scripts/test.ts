import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { ensureBrowser } from "./browser.ts";

type Tally = { passed: number; failed: number; skipped: number };

const REPORT = ".cache/test-report.json";

/**
 * Runs a command and counts its tests from `REPORT`, if it writes one. A command that fails without
 * reporting a failed test counts as one failure.
 */
function run(command: string, count?: (report: string) => Tally): Tally {
  console.log(`\n> ${command}`);
  rmSync(REPORT, { force: true });
  const { status } = spawnSync(command, {
    shell: true,
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT },
  });
  const tally =
    count && existsSync(REPORT)
      ? count(readFileSync(REPORT, "utf8"))
      : { passed: 0, failed: 0, skipped: 0 };
  return { ...tally, failed: status === 0 ? tally.failed : Math.max(tally.failed, 1) };
}

function runVitest(): Tally {
  return run(
    `vitest run --reporter=default --reporter=json --outputFile.json=${REPORT}`,
    (report) => {
      const { numPassedTests, numFailedTests, numPendingTests } = JSON.parse(report);
      return { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests };
    },
  );
}

function runPlaywright(): Tally {
  try {
    ensureBrowser();
  } catch (error) {
    console.error(`\n${(error as Error).message}`);
    return { passed: 0, failed: 1, skipped: 0 };
  }
  return run("playwright test --reporter=list,json", (report) => {
    const { expected, unexpected, flaky, skipped } = JSON.parse(report).stats;
    return { passed: expected, failed: unexpected + flaky, skipped };
  });
}

mkdirSync(".cache", { recursive: true });

// Every step runs, so that one failure hides no other.
const STEPS: Record<string, () => Tally> = {
  Lint: () => run("npm run --silent lint"),
  Types: () => run("npm run --silent typecheck"),
  "Unused code": () => run("npm run --silent unused"),
  Build: () => run("npm run --silent build"),
  "Unit, API and infrastructure": runVitest,
  Browser: runPlaywright,
};

const results = Object.entries(STEPS).map(([name, step]) => {
  const started = Date.now();
  return { name, ...step(), seconds: Math.round((Date.now() - started) / 1000) };
});

console.log();
for (const { name, failed, seconds } of results) {
  console.log(`${failed ? "FAIL" : "ok  "}  ${name} (${seconds} s)`);
}
const total = (key: keyof Tally): number => results.reduce((sum, result) => sum + result[key], 0);
const skipped = total("skipped") ? `, ${total("skipped")} skipped` : "";
console.log(`\n${total("passed")} passed, ${total("failed")} failed${skipped}`);
process.exitCode = total("failed") ? 1 : 0;
