import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildServer, buildWeb } from "#scripts/bundle.ts";
import { startStack } from "#test/support/stack.ts";
import { cameraRoll } from "./camera-roll.ts";
import { ENGINES, launch, whatIsMissing } from "./engines.ts";
import { mainJob } from "./main-job.ts";
import { Phone } from "./phone.ts";
import { within } from "./waiting.ts";

// Runs the main job in WebKit and Firefox, at a phone's width, each against a stack of its own.

const SCREENSHOTS = process.env.SCREENSHOT_DIR ?? "test-results/browsers";
const STEP_MS = 120_000;
const CLOSING_MS = 15_000;

/** The browsers' only way out. It passes nothing on, and notes what was asked for. */
async function startDeadEnd(cleanUp) {
  const asked = [];
  function refuse({ url, socket }) {
    asked.push(url);
    socket.destroy();
  }
  const server = createServer(refuse).on("connect", refuse).listen(0, "127.0.0.1");
  cleanUp(() => server.close());
  await once(server, "listening");
  return { asked, address: `127.0.0.1:${server.address().port}` };
}

/** Answers whether every step passed. It stops at the first that fails, since the rest build on it. */
async function check(engine, photos, scratch) {
  const endings = [];
  const cleanUp = (end) => endings.unshift(end);
  const phones = {};
  let step = "starting";
  try {
    const stack = await startStack();
    cleanUp(() => stack.stop());
    const deadEnd = await startDeadEnd(cleanUp);
    for (const person of ["seller", "buyer"]) {
      const home = mkdtempSync(join(scratch, `${person}-`));
      const driver = await within(
        STEP_MS,
        launch(engine, { home, proxy: deadEnd.address, cleanUp }),
      );
      const prefix = join(SCREENSHOTS, `${engine.name.toLowerCase()}-${person}`);
      phones[person] = new Phone(driver, stack.url, prefix);
    }
    const capabilities = await phones.buyer.driver.getCapabilities();
    console.log(`${engine.name} ${capabilities.getBrowserVersion()}`);
    for (const [name, run] of Object.entries(mainJob({ stack, photos, ...phones }))) {
      step = name;
      await within(STEP_MS, run());
      const reports = stack.output.split("\n").filter((line) => line.includes("browser_error"));
      assert.deepEqual(reports, [], `The site reported script errors:\n${reports.join("\n")}`);
      assert.deepEqual(deadEnd.asked, [], `The browser asked for ${deadEnd.asked.join(", ")}`);
      console.log(`  ok    ${name}`);
    }
    return true;
  } catch (error) {
    console.error(`  FAIL  ${engine.name}: ${step}\n${error.stack}`);
    for (const phone of Object.values(phones))
      console.error(await within(CLOSING_MS, phone.screenshot("failure")).catch(String));
    return false;
  } finally {
    for (const end of endings) await within(CLOSING_MS, end()).catch(console.error);
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES);
const obstacles = names.flatMap((name) =>
  Object.hasOwn(ENGINES, name)
    ? (whatIsMissing(ENGINES[name]) ?? [])
    : `"${name}" is not one of: ${Object.keys(ENGINES).join(", ")}`,
);
if (obstacles.length > 0) {
  console.error(obstacles.join("\n"));
  process.exit(1);
}

await buildServer();
await buildWeb();
const scratch = mkdtempSync(join(tmpdir(), "verandah-browsers-"));
const photos = await cameraRoll(scratch);
const failed = [];
for (const name of names) {
  if (!(await check(ENGINES[name], photos, scratch))) failed.push(ENGINES[name].name);
}
rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
console.log(failed.length > 0 ? `Failed in ${failed.join(" and ")}.` : "The main job passed.");
// A hung driver's socket would keep the process alive.
process.exit(failed.length > 0 ? 1 : 0);
