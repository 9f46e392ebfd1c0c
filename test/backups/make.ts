import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { buildServer } from "#scripts/bundle.ts";
import { startStack } from "#test/support/stack.ts";
import { fillSampleSite } from "./sample-site.ts";

// Makes this release's sample backup. Commit it: every later release must restore it.

const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
await buildServer();
const stack = await startStack();
try {
  await fillSampleSite(stack);
  const folder = join(PACKAGE_ROOT, "test/backups", version);
  const { code, stdout, stderr } = await stack.command(["backup", folder]);
  console.log(stderr + stdout);
  process.exitCode = code;
} finally {
  await stack.stop();
}
