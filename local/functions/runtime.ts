import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FUNCTION_SECONDS, type FunctionName } from "#domain/deployment/functions.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import { DIST } from "#local/paths.ts";
import { installResponseStreaming, type LocalHandler, type OnPart } from "./response-stream.ts";

type Circumstances = { deadline?: number; onPart?: OnPart };

export function timeoutOf(name: FunctionName): number {
  return FUNCTION_SECONDS[name] * SECOND_MS;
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
export async function invokeHere(
  name: FunctionName,
  event: unknown,
  { deadline = Date.now() + timeoutOf(name), onPart }: Circumstances = {},
): Promise<unknown> {
  const { handler } = await loadFunction(name);
  const context = {
    functionName: name,
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: () => deadline - Date.now(),
  };
  return handler(event, context, onPart);
}
