import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { PACKAGE_ROOT } from "#local/paths.ts";
import { buildServer } from "#scripts/bundle.ts";
import { startStack } from "#test/support/stack.ts";
import { fillSampleData, readSampleData, SETTINGS } from "./sample-data.ts";

// Packs a data folder of this release, with what the API answered from it. Commit the result:
// every later release must open it and answer the same.
const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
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
  const folder = join(PACKAGE_ROOT, "test/releases", version);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "data-dir.zip"), zipSync(files, { level: 9 }));
} finally {
  await stack.stop();
}
