import { buildServer, buildWeb } from "#scripts/bundle.ts";
import { DEMO_SETTINGS, startStack } from "./stack.ts";

/** Loads the demo once, into a data directory that each file's stack copies. */
export default async function setUp() {
  await buildServer();
  await buildWeb();
  const stack = await startStack({ ...DEMO_SETTINGS, DYNAMODB_ENDPOINT: undefined });
  await stack.halt();
  process.env.DEMO_DATA_DIR = stack.settings.DATA_DIR;
  return () => stack.stop();
}
