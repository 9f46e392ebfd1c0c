import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { buildServer } from "#scripts/bundle.ts";
import { openApiText } from "#scripts/openapi/document.ts";
import { startStack } from "#test/support/stack.ts";
import { fillSampleData, readSampleData, SETTINGS } from "./sample-data.ts";

// Stores this release's OpenAPI file, and a data folder with what the API answered from it. Commit
// the result: every later release must keep that API, open the folder and answer the same.
const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
const folder = join(PACKAGE_ROOT, "test/releases", version);
if (existsSync(folder)) {
  console.error(`${folder} already holds release ${version}. Raise the version in package.json.`);
  process.exit(1);
}
await buildServer();
const stack = await startStack(SETTINGS);
try {
  await fillSampleData(stack);
  await stack.runJob("catalogue");
  const files = { "answers.json": strToU8(JSON.stringify(await readSampleData(stack))) };
  await stack.halt();
  const { DATA_DIR } = stack.settings;
  for (const name of readdirSync(DATA_DIR, { recursive: true })) {
    const path = join(DATA_DIR, name);
    if (statSync(path).isFile()) files[name] = readFileSync(path);
  }
  mkdirSync(folder);
  writeFileSync(join(folder, "openapi.json"), `${JSON.stringify(JSON.parse(openApiText()))}\n`);
  writeFileSync(join(folder, "data-dir.zip"), zipSync(files, { level: 9 }));
} finally {
  await stack.stop();
}
