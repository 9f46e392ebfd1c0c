import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, inject, test } from "vitest";
import { FUNCTION_NAMES } from "#domain/functions.ts";
import { JOB_NAMES } from "#domain/jobs.ts";
import { ROUTE_LIST } from "#domain/routes/index.ts";
import { isStreamed } from "#lib/routing.ts";
import { bare, deployments, full } from "./support/deployments.ts";

const bundles = inject("bundles");
const isLikeLambda = process.platform === "linux" && process.arch === "x64";

const assetOf = ({ outdir, lambda }, name) =>
  join(outdir, `asset.${lambda(name).Code.S3Key.replace(".zip", "")}`);

/** Lambda's runtime provides the `awslambda` global, and the region. */
const LOAD = `
  globalThis.awslambda = { streamifyResponse: (handler) => handler };
  const { handler } = await import(process.argv[1]);
  process.stdout.write(typeof handler);`;

function load(asset, variables) {
  const url = pathToFileURL(join(asset, "index.mjs")).href;
  return promisify(execFile)(process.execPath, ["--input-type=module", "--eval", LOAD, url], {
    env: { ...variables, AWS_REGION: "ap-southeast-2", AWS_EC2_METADATA_DISABLED: "true" },
  });
}

describe.each(deployments)("$label", (deployment) => {
  const { app, settings, lambda } = deployment;

  test.for(FUNCTION_NAMES)(
    "%s loads with only its template's variables",
    async (name, { skip }) => {
      skip(bundles[name].native && !isLikeLambda, "Its binaries are for x86_64 Linux");
      const { stdout } = await load(assetOf(deployment, name), lambda(name).Environment.Variables);
      expect(stdout).toBe("function");
    },
  );

  test.each(FUNCTION_NAMES)("%s runs on Node 24, within Lambda's limits", (name) => {
    const { Runtime, Architectures, Timeout, MemorySize, Environment, ...rest } = lambda(name);
    expect(Runtime).toBe("nodejs24.x");
    expect(Architectures).toEqual([name === "images" ? "x86_64" : "arm64"]);
    expect(Timeout).toBeGreaterThan(3);
    // The most that a new account allows.
    expect(MemorySize).toBeLessThanOrEqual(3008);
    expect(JSON.stringify(Environment.Variables).length).toBeLessThan(3000);
    expect(rest.ReservedConcurrentExecutions).toBe(settings.reservedConcurrency[name]);
    expect(app.byId(rest.LoggingConfig.LogGroup).RetentionInDays).toBe(90);
  });

  test("the HTTP API has the route table's routes, each with its function and guard", () => {
    const routes = app.all("ApiGatewayV2::Route").map(({ RouteKey, Target, AuthorizationType }) => {
      const { IntegrationUri, PayloadFormatVersion } = app.byId(Target.split("/")[1]);
      expect(PayloadFormatVersion).toBe("2.0");
      expect(app.byId(IntegrationUri.split(".")[0]).Timeout).toBeLessThan(30);
      return [RouteKey, `${IntegrationUri} ${AuthorizationType}`];
    });
    const expected = ROUTE_LIST.filter((route) => !isStreamed(route)).map((route) => [
      route.key,
      `${lambda(route.function).id}.Arn ${route.access === "public" ? "NONE" : "JWT"}`,
    ]);
    expect(Object.fromEntries(routes)).toEqual(Object.fromEntries(expected));
  });

  test("the API may invoke each function through one permission, however many routes it has", () => {
    const permitted = app
      .all("Lambda::Permission")
      .filter(({ Principal }) => Principal === "apigateway.amazonaws.com")
      .map(({ FunctionName }) => FunctionName);
    const integrated = app.all("ApiGatewayV2::Integration").map((each) => each.IntegrationUri);
    expect(permitted.sort()).toEqual([...new Set(integrated)].sort());
  });

  test("the authorizer and the functions trust the same pool and client", () => {
    const { TOKEN_ISSUER, USER_POOL_ID, USER_POOL_CLIENT_ID } =
      lambda("member").Environment.Variables;
    expect(TOKEN_ISSUER).toBe(`https://cognito-idp.ap-southeast-2.amazonaws.com/${USER_POOL_ID}`);
    expect(app.one("ApiGatewayV2::Authorizer").JwtConfiguration).toEqual({
      Issuer: TOKEN_ISSUER,
      Audience: [USER_POOL_CLIENT_ID],
    });
  });

  test("the API is throttled, and its access log holds nothing personal", () => {
    const { DefaultRouteSettings, AccessLogSettings } = app.one("ApiGatewayV2::Stage");
    expect(DefaultRouteSettings.ThrottlingRateLimit).toBeGreaterThan(0);
    expect(AccessLogSettings.Format).toContain("$context.requestId");
    expect(AccessLogSettings.Format).not.toMatch(/identity|authorizer|\.path/);
  });

  test("every job has a schedule, and the daily one keeps New Zealand time", () => {
    const schedules = app.all("Scheduler::Schedule");
    expect(schedules.map(({ Target }) => [Target.Arn, JSON.parse(Target.Input)])).toEqual(
      JOB_NAMES.map((job) => [`${lambda("jobs").id}.Arn`, { job }]),
    );
    expect(schedules.find(({ Name }) => Name.endsWith("alerts"))).toMatchObject({
      ScheduleExpression: "cron(0 7 * * ? *)",
      ScheduleExpressionTimezone: "Pacific/Auckland",
    });
    expect(lambda("visitor").Environment.Variables.JOBS_FUNCTION).toBe(lambda("jobs").FunctionName);
  });
});

test("a bundle that lacks a variable fails to load, and names it", async () => {
  const { TABLE_NAME: _, ...rest } = bare.lambda("visitor").Environment.Variables;
  await expect(load(assetOf(bare, "visitor"), rest)).rejects.toThrow(/TABLE_NAME/);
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
