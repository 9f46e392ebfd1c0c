import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MINUTE_MS, SECOND_MS } from "#domain/duration.ts";
import type { FunctionName } from "#domain/functions.ts";
import { DIST } from "#local/paths.ts";

export type Invoke = (name: FunctionName, event: unknown) => Promise<unknown>;

export function timeoutOf(name: FunctionName): number {
  return name === "jobs" ? 15 * MINUTE_MS : 29 * SECOND_MS;
}

type FunctionModule = { handler: (event: unknown, context: object) => Promise<unknown> };

export function loadFunction(name: FunctionName): Promise<FunctionModule> {
  return import(pathToFileURL(join(DIST, `function-${name}.js`)).href);
}

/** Runs a function in this thread, whose environment must already be a function's. */
export const invokeHere: Invoke = async (name, event) => {
  const { handler } = await loadFunction(name);
  const deadline = Date.now() + timeoutOf(name);
  return handler(event, {
    functionName: name,
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  });
};
