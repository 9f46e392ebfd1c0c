import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { buildServer, buildWeb } from "#scripts/bundle.ts";
import { startStack } from "./stack.ts";

/** Starts a stack for each worker. Each test file claims one while it runs. */
export default async function setUp(project) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  await buildServer();
  await buildWeb();
  const callLog = join(PACKAGE_ROOT, ".cache/aws-calls.jsonl");
  mkdirSync(dirname(callLog), { recursive: true });
  rmSync(callLog, { force: true });
  const stacks = await Promise.all(
    Array.from({ length: project.config.maxWorkers }, () =>
      startStack({ RECORD_AWS_CALLS: callLog }),
    ),
  );
  project.provide(
    "stacks",
    stacks.map(({ url, settings }) => ({ url, settings })),
  );
  return () => Promise.all(stacks.map((stack) => stack.stop()));
}
