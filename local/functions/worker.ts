import { parentPort, workerData } from "node:worker_threads";
import { invokeHere, loadFunction } from "./runtime.ts";

export type Invocation = { id: number; event: unknown };
export type Outcome = { id: number; result?: unknown; error?: string };

await loadFunction(workerData);

parentPort?.on("message", async ({ id, event }: Invocation) => {
  const outcome: Outcome = await invokeHere(workerData, event).then(
    (result) => ({ id, result }),
    (error: unknown) => ({ id, error: error instanceof Error ? error.message : String(error) }),
  );
  parentPort?.postMessage(outcome);
});
