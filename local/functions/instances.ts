import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { FunctionName } from "#domain/deployment/functions.ts";
import { DIST } from "#local/paths.ts";
import type { Environment } from "./environment.ts";
import type { OnPart } from "./response-stream.ts";
import type { Invocation, Outcome } from "./worker.ts";

type Instance = { worker: Worker; waiting: Map<number, (outcome: Outcome) => void> };

/**
 * Runs each function in its own thread, started on first use. As on Lambda, functions share no
 * memory, and one that crashes is replaced. Unlike on Lambda, an instance serves many requests at
 * the same time.
 */
export class Instances {
  environment: Environment = {};
  readonly #running = new Map<string, Instance>();
  #invocations = 0;

  /** Each `label` is a separate instance of the function, with its own caches. */
  invoke(name: FunctionName, event: unknown, label = "", onPart?: OnPart): Promise<unknown> {
    const { worker, waiting } = this.warm(name, label);
    const invocation: Invocation = { id: ++this.#invocations, event };
    return new Promise((resolve, reject) => {
      waiting.set(invocation.id, ({ result, error, part }) => {
        if (part) return onPart?.(part);
        waiting.delete(invocation.id);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      });
      worker.postMessage(invocation);
    });
  }

  warm(name: FunctionName, label = ""): Instance {
    const key = `${name}/${label}`;
    const existing = this.#running.get(key);
    if (existing) return existing;

    const worker = new Worker(join(DIST, "worker.js"), {
      workerData: name,
      env: { ...this.environment, AWS_SESSION_TOKEN: name },
    });
    const waiting: Instance["waiting"] = new Map();
    worker.on("message", (outcome: Outcome) => waiting.get(outcome.id)?.(outcome));
    worker.on("error", (error) => console.error(`The ${name} function crashed:`, error));
    worker.on("exit", () => {
      this.#running.delete(key);
      for (const [id, settle] of waiting) settle({ id, error: `The ${name} function stopped` });
    });
    this.#running.set(key, { worker, waiting });
    return { worker, waiting };
  }

  /** The next request to each function is a cold start. */
  async stopAll(): Promise<void> {
    await Promise.all([...this.#running.values()].map(({ worker }) => worker.terminate()));
  }
}
