import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { EDGE_HEADERS } from "#domain/deployment/environment.ts";
import { FUNCTION_NAMES } from "#domain/deployment/functions.ts";
import { bare, deployments, full } from "./support/deployments.ts";

const bundles = inject("bundles");
const isLikeLambda = process.platform === "linux" && process.arch === "x64";

const assetOf = ({ outdir, lambda }, name) =>
  join(outdir, `asset.${lambda(name).Code.S3Key.replace(".zip", "")}`);

/** Loads a bundle as Lambda would, and prints its answer to an event or, with none, its type. */
const RUNTIME = `
  globalThis.awslambda = { streamifyResponse: (handler) => handler };
  const [, url, event] = process.argv;
  const { handler } = await import(url);
  const context = { getRemainingTimeInMillis: () => 29000 };
  console.log(JSON.stringify(event ? await handler(JSON.parse(event), context) : typeof handler));`;

/** The lines that the bundle printed. */
async function run(asset, variables, event) {
  const url = pathToFileURL(join(asset, "index.mjs")).href;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", RUNTIME, url, event ? JSON.stringify(event) : ""],
    { env: { ...variables, AWS_REGION: "ap-southeast-2", AWS_EC2_METADATA_DISABLED: "true" } },
  );
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Asks the visitor bundle for its health, with a loopback server answering for DynamoDB. */
async function checkHealth(status, answer) {
  const server = createServer((_, response) =>
    response.writeHead(status).end(JSON.stringify(answer)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const variables = {
    ...full.lambda("visitor").Environment.Variables,
    AWS_ENDPOINT_URL: `http://127.0.0.1:${server.address().port}`,
    AWS_LAMBDA_FUNCTION_NAME: "verandah-prod-visitor",
    AWS_LAMBDA_FUNCTION_VERSION: "7",
    AWS_ACCESS_KEY_ID: "dummy",
    AWS_SECRET_ACCESS_KEY: "dummy",
  };
  return run(assetOf(full, "visitor"), variables, {
    routeKey: "GET /api/health",
    headers: { [EDGE_HEADERS.originSecret]: variables.ORIGIN_SECRET },
    requestContext: { requestId: "1", http: { sourceIp: "203.0.113.9" } },
  });
}

describe.each(deployments)("$label", (deployment) => {
  test.for(FUNCTION_NAMES)(
    "%s loads with only its template's variables",
    async (name, { skip }) => {
      skip(bundles[name].native && !isLikeLambda, "Its binaries are for x86_64 Linux");
      const { Variables } = deployment.lambda(name).Environment;
      expect(await run(assetOf(deployment, name), Variables)).toEqual(["function"]);
    },
  );
});

test("a bundle that lacks a variable fails to load, and names it", async () => {
  const { TABLE_NAME: _, ...rest } = bare.lambda("visitor").Environment.Variables;
  await expect(run(assetOf(bare, "visitor"), rest)).rejects.toThrow(/TABLE_NAME/);
});

test("a bundle answers a request through its bundled SDK", async () => {
  const answer = (await checkHealth(200, { Responses: {} })).at(-1);
  expect(answer).toMatchObject({ statusCode: 200, body: '{"status":"ok","commit":"test"}' });
});

test("a bundle records its metrics where the alarms look for them", async () => {
  const lines = await checkHealth(400, { __type: "ResourceNotFoundException" });
  const recorded = lines.find((line) => line.ServerErrors === 1);
  const [{ Namespace, Dimensions }] = recorded._aws.CloudWatchMetrics;
  expect(
    full.app.all("CloudWatch::Alarm").find(({ AlarmName }) => AlarmName.endsWith("outbox-age")),
  ).toMatchObject({
    Namespace,
    Dimensions: [{ Name: "service", Value: recorded.service }],
  });
  expect(recorded).toMatchObject({ function: "verandah-prod-visitor", version: "7" });
  const watched = full.app
    .all("CloudWatch::Alarm")
    .flatMap(({ Metrics = [] }) => Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []))
    .filter(({ MetricName }) => MetricName === "ServerErrors")
    .map((metric) => metric.Dimensions.map(({ Name }) => Name).join());
  expect(new Set(Dimensions.map((names) => names.toSorted().join()))).toEqual(new Set(watched));
});

test.each(FUNCTION_NAMES)("%s carries its own SDK and nothing of the local stack", (name) => {
  const { sources } = bundles[name];
  expect(sources.some((path) => path.includes("@aws-sdk/client-dynamodb"))).toBe(true);
  const strays = sources.filter((path) =>
    path.includes("node_modules/")
      ? /node_modules\/(cognito-local|dynalite|@20minutes)\//.test(path)
      : !/^(domain|lambdas)\//.test(path),
  );
  expect(strays).toEqual([]);
});

test("the images bundle holds sharp's glibc x86_64 binaries, and no symbolic link", () => {
  const files = readdirSync(assetOf(full, "images"), { recursive: true, withFileTypes: true });
  const binaries = files.map(({ name }) => name).filter((name) => /\.node$|\.so\b/.test(name));
  expect(binaries.sort()).toEqual([
    expect.stringMatching(/^libvips-cpp\.so/),
    expect.stringMatching(/^sharp-linux-x64.*\.node$/),
  ]);
  expect(files.filter((file) => file.isSymbolicLink())).toEqual([]);
});

/** Each is a part of a source file's path, with the functions that cannot answer without it. */
const RARELY_USED = {
  "node_modules/stripe/": [],
  "client-bedrock-runtime": ["chat"],
  "client-cognito-identity-provider": ["jobs"],
  "client-lambda": ["jobs"],
  "client-sesv2": [],
  "client-ssm": [],
  "lambdas/demo/": [],
  "lambdas/imports/workbook.ts": [],
  "lambdas/imports/xml.ts": [],
  "iconv-lite": [],
  "zod/v4/locales/fr.js": [],
};

test.each(Object.entries(RARELY_USED))("a cold start does not load %s", (part, except) => {
  const loadsIt = (name) => bundles[name].atStart.sources.some((path) => path.includes(part));
  expect(FUNCTION_NAMES.filter(loadsIt)).toEqual(except);
});
