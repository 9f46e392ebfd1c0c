import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";
import sharp from "sharp";
import { METRICS } from "#domain/deployment/environment.ts";
import { FUNCTION_NAMES, FUNCTION_SECONDS } from "#domain/deployment/functions.ts";
import { JOBS } from "#domain/deployment/jobs.ts";
import { TABLE } from "#domain/deployment/table.ts";
import { MINUTE_MS, SECOND_MS } from "#domain/time/duration.ts";
import { ensureBrowser } from "#scripts/browser.ts";
import { buildServer, buildWeb } from "#scripts/bundle.ts";
import { stackCpuMs } from "#test/bench/cpu.ts";
import { figure, printTable } from "#test/bench/search/report.ts";
import { ask } from "#test/support/chat.ts";
import { ok } from "#test/support/http.ts";
import { invokeMonitor } from "#test/support/monitor.ts";
import { enquiryFields, uniqueWord } from "#test/support/samples.ts";
import { startStack } from "#test/support/stack.ts";
import { uploadPhoto } from "#test/support/uploads.ts";
import { monthlyCosts, photosAListing } from "./model.ts";
import { startTableMeter } from "./table-meter.ts";
import { browse } from "./visit.ts";

const MINUTES_A_MONTH = 30 * 24 * 60;
/** In prod, alarms watch four metrics for each function, two for the table and each index, and 12 others. */
const ALARM_METRICS = 4 * FUNCTION_NAMES.length + 2 * (1 + Object.keys(TABLE.indexes).length) + 12;
const COLUMNS = {
  invocations: "Function calls",
  cpuMs: "CPU, ms",
  awsCalls: "AWS calls",
  reads: "Read units",
  writes: "Write units",
  files: "App files",
  kilobytes: "kB sent",
};

await Promise.all([buildServer(), buildWeb()]);
const meter = await startTableMeter();
const stack = await startStack({ DEMO_DATA: "true", DYNAMODB_ENDPOINT: meter.url });
const browser = await chromium.launch({
  executablePath: ensureBrowser(),
  args: [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
  ],
});

/** Runs `activity` twice and measures the second run, when its functions are warm and the edge cache is empty. */
async function measure(activity) {
  await activity();
  const before = { ...meter.units, cpuMs: await stackCpuMs(stack) };
  let traffic = {};
  const calls = await stack.callsDuring(async () => {
    traffic = await activity();
  });
  const count = (pattern) => calls.filter(({ action }) => pattern.test(action)).length;
  return {
    invocations: 1,
    ...traffic,
    cpuMs: (await stackCpuMs(stack)) - before.cpuMs,
    reads: meter.units.reads - before.reads,
    writes: meter.units.writes - before.writes,
    awsCalls: calls.length,
    s3Reads: count(/^s3:Get/),
    s3Writes: count(/^s3:Put/),
    mails: count(/^ses:/),
    modelCalls: count(/^bedrock:/),
  };
}

function sumOf(weighted) {
  const sum = {};
  for (const [times, units] of weighted)
    for (const [name, value] of Object.entries(units)) sum[name] = (sum[name] ?? 0) + times * value;
  return sum;
}

/** On a busy machine, one run does not get through the demo's listings. */
async function finishWork(job) {
  for (let run = 0; run < 10; run++) {
    const { handled } = await stack.runJob(job);
    if (Object.values(handled).every((count) => count === 0)) return;
  }
  throw new Error(`The ${job} job still has work, so its idle cost cannot be measured`);
}

async function measureSchedules() {
  // Jobs go over the changes of the last minute again, and the demo has just been loaded.
  await sleep(MINUTE_MS);
  // The backup of accounts is made afresh by every run.
  for (const name of Object.keys(JOBS)) if (name !== "accounts") await finishWork(name);
  const runs = [];
  for (const [name, { everyMinutes = 24 * 60 }] of Object.entries(JOBS))
    runs.push([
      MINUTES_A_MONTH / everyMinutes,
      await measure(async () => void (await stack.runJob(name))),
    ]);
  const probe = await measure(async () => {
    await invokeMonitor(stack);
    // The probe itself, and its three requests that reach a function.
    return { invocations: 4 };
  });
  return sumOf([...runs, [MINUTES_A_MONTH, probe]]);
}

/** With the job's later work on its views: once to count their notes, and once to clear them. */
async function visit() {
  const traffic = await browse(browser, stack.url);
  await stack.runJob("counts");
  await sleep(FUNCTION_SECONDS.member * SECOND_MS);
  await stack.runJob("counts");
  return traffic;
}

async function measureListing(seller) {
  const noise = { type: "gaussian", mean: 128, sigma: 8 };
  const bytes = await sharp({ create: { width: 2400, height: 1600, channels: 3, noise } })
    .jpeg()
    .toBuffer();
  const photo = await measure(async () => {
    await uploadPhoto(seller, bytes);
    return { invocations: 2 };
  });
  const listing = await measure(
    async () => void (await seller.createListing({ description: "Sunny. ".repeat(200) })),
  );
  return sumOf([
    [photosAListing, photo],
    [1, listing],
  ]);
}

try {
  const schedules = await measureSchedules();
  const seller = await stack.member();
  const { id } = await seller.createListing();
  const enquire = () =>
    stack
      .visitor()
      .post(`/api/properties/${id}/enquiries`, enquiryFields({ message: uniqueWord() }));
  const units = {
    visit: await measure(visit),
    enquiry: await measure(async () => void ok(await enquire())),
    question: await measure(
      async () => void ok(await ask(stack.visitor(), "3 bedrooms in Auckland")),
    ),
    listing: await measureListing(seller),
    schedules,
  };
  const unitRows = Object.entries(units).map(([name, used]) => [
    name,
    ...Object.keys(COLUMNS).map((key) => figure(used[key] ?? 0)),
  ]);
  printTable("Units", ["One", ...Object.values(COLUMNS)], unitRows);
  const warm = await browse(browser, stack.url, { isEdgeWarm: true });
  printTable(
    "Function calls in a visit",
    ["Edge cache", "Calls"],
    [
      ["Empty", figure(units.visit.invocations)],
      ["Warm", figure(warm.invocations)],
    ],
  );

  const fixed = { alarmMetrics: ALARM_METRICS, metrics: METRICS.length };
  const months = [0, 10_000, 1_000_000].map((visits) => {
    const costs = monthlyCosts(units, visits, fixed);
    return { ...costs, Total: Object.values(costs).reduce((a, b) => a + b) };
  });
  const costRows = Object.keys(months[0]).map((name) => [
    name,
    ...months.map((month) => month[name].toFixed(2)),
  ]);
  printTable(
    "US dollars a month",
    ["Service", "Idle", "10,000 visits", "1,000,000 visits"],
    costRows,
  );
} finally {
  await browser.close();
  await stack.stop();
  await meter.stop();
}
