import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { bundleEntry, bundleFunctions } from "#lib/build/functions.ts";
import { fromRoot } from "#lib/paths.ts";
import { matchRoute, toEvent } from "#local/gateway/event.ts";
import { buildServer } from "#scripts/bundle.ts";
import { figure, printTable } from "#test/bench/search/report.ts";
import { startStack } from "#test/support/stack.ts";
import { firstRequests } from "./first-requests.ts";

const { values } = parseArgs({ options: { runs: { type: "string", default: "9" } } });
const execPath = process.env.LAMBDA_NODE ?? process.execPath;
const version = execFileSync(execPath, ["--version"], { encoding: "utf8" }).trim();
if (!version.startsWith("v24."))
  throw new Error(`Lambda runs Node 24, and this is ${version}. Set LAMBDA_NODE to its binary.`);

function eventFor({ environment }, { request, caller, body = "", headers }) {
  const [method, path] = request.split(" ");
  const url = new URL(path, "http://localhost");
  const claims = caller && JSON.parse(Buffer.from(caller.token.split(".")[1], "base64url"));
  return toEvent(
    {
      method,
      url,
      headers: { "content-type": "application/json", ...headers },
      body: Buffer.from(body),
    },
    matchRoute(method, url.pathname),
    { originSecret: environment.ORIGIN_SECRET, claims },
  );
}

async function coldStart({ environment }, { directory }, event) {
  const url = pathToFileURL(join(directory, "index.mjs")).href;
  const instance = fork(new URL("instance.js", import.meta.url), [url, JSON.stringify(event)], {
    execPath,
    execArgv: [],
    env: environment,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [result] = await Promise.race([once(instance, "message"), once(instance, "close")]);
  instance.kill();
  return result;
}

function kilobytesOf(paths) {
  return figure(paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1000);
}

function filesIn(directory) {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  return entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
}

function median(results, name) {
  return results.map((result) => result[name]).sort((a, b) => a - b)[results.length >> 1];
}

const output = fromRoot(".cache", "cold-start");
const [bundles] = await Promise.all([bundleFunctions(output), buildServer()]);
bundles.empty = await bundleEntry("test/bench/cold-start/empty-handler.ts", join(output, "empty"));
const stack = await startStack({ DEMO_DATA: "true" });
try {
  await stack.runJob("catalogue");
  const cases = [
    { name: "empty", does: "Reads one item", prepare: () => ({ event: {} }) },
    ...(await firstRequests(stack)),
  ];
  const results = cases.map(() => []);
  // In rounds, so that a busy minute slows every function alike.
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [at, { name, prepare }] of cases.entries()) {
      const { event, status = 200, ...request } = await prepare();
      const result = await coldStart(stack, bundles[name], event ?? eventFor(stack, request));
      if (result?.status !== status) throw new Error(`${name} answered ${result?.status}`);
      results[at].push(result);
    }
  }
  printTable(
    `Cold starts on Node ${version}, the median of ${values.runs}`,
    [
      "Function",
      "First request",
      "Bundle, kB",
      "Loaded at start, kB",
      "First answer, ms",
      "CPU, ms",
      "CPU against empty",
      "Memory, MB",
    ],
    cases.map(({ name, does }, at) => [
      `\`${name}\``,
      does,
      kilobytesOf(filesIn(bundles[name].directory)),
      kilobytesOf(bundles[name].atStart.files),
      figure(median(results[at], "ms")),
      figure(median(results[at], "cpuMs")),
      figure(median(results[at], "cpuMs") / median(results[0], "cpuMs"), "×"),
      figure(median(results[at], "megabytes")),
    ]),
  );
} finally {
  await stack.stop();
}
