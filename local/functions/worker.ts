import { parentPort, workerData } from "node:worker_threads";
import type { StreamPart } from "./response-stream.ts";
import { invokeHere, loadFunction } from "./runtime.ts";

export type Invocation = { id: number; event: unknown; deadline: number };
/** One with a `part` is a piece of a streamed answer, and more follow it. */
export type Outcome = { id: number; result?: unknown; error?: string; part?: StreamPart };

await loadFunction(workerData);

parentPort?.on("message", async ({ id, event, deadline }: Invocation) => {
  const onPart = (part: StreamPart): void => parentPort?.postMessage({ id, part });
  const outcome: Outcome = await invokeHere(workerData, event, { deadline, onPart }).then(
    (result) => ({ id, result }),
    (error: unknown) => ({ id, error: error instanceof Error ? error.message : String(error) }),
  );
  parentPort?.postMessage(outcome);
});
