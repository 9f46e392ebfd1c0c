import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FunctionName } from "#domain/deployment/functions.ts";
import { LIMITS } from "#domain/limits.ts";
import { MINUTE_MS, SECOND_MS } from "#domain/time/duration.ts";
import { DIST } from "#local/paths.ts";
import { installResponseStreaming, type LocalHandler, type OnPart } from "./response-stream.ts";

export type Invoke = (name: FunctionName, event: unknown, onPart?: OnPart) => Promise<unknown>;

export function timeoutOf(name: FunctionName): number {
  if (name === "chat") return LIMITS.chatSeconds * SECOND_MS;
  return name === "jobs" ? 15 * MINUTE_MS : 29 * SECOND_MS;
}

const loaded: Partial<Record<FunctionName, Promise<{ handler: LocalHandler }>>> = {};

export function loadFunction(name: FunctionName): Promise<{ handler: LocalHandler }> {
  if (!loaded[name]) {
    installResponseStreaming();
    loaded[name] = import(pathToFileURL(join(DIST, `function-${name}.js`)).href);
  }
  return loaded[name];
}

/** Runs a function in this thread, whose environment must already be a function's. */
export const invokeHere: Invoke = async (name, event, onPart) => {
  const { handler } = await loadFunction(name);
  const deadline = Date.now() + timeoutOf(name);
  const context = {
    functionName: name,
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  return handler(event, context, onPart);
};
