import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { buildServer } from "#scripts/bundle.ts";
import { startStack } from "./stack.ts";

/** Starts the stack that the API test files share, one file at a time. */
export default async function setUp(project) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  await buildServer();
  const callLog = join(PACKAGE_ROOT, ".cache/aws-calls.jsonl");
  mkdirSync(dirname(callLog), { recursive: true });
  rmSync(callLog, { force: true });
  const stack = await startStack({ RECORD_AWS_CALLS: callLog });
  project.provide("stack", { url: stack.url, settings: stack.settings });
  return () => stack.stop();
}
