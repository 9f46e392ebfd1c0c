import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { FunctionName } from "#domain/deployment/functions.ts";
import type { Faults } from "#local/faults.ts";
import { DIST } from "#local/paths.ts";
import type { Environment } from "./environment.ts";
import type { OnPart } from "./response-stream.ts";
import { timeoutOf } from "./runtime.ts";
import type { Invocation, Outcome } from "./worker.ts";

type Instance = { key: string; worker: Worker; waiting: Map<number, (outcome: Outcome) => void> };

/**
 * Runs each function in its own thread, started on first use. As on Lambda, functions share no
 * memory, and one that crashes or times out is replaced. Unlike on Lambda, an instance serves many
 * requests at the same time, so one that has timed out is ended when the others have finished.
 */
export class Instances {
  environment: Environment = {};
  readonly #faults: Faults;
  readonly #running = new Map<string, Instance>();
  /** Those that take no more requests. */
  readonly #retired = new Set<Instance>();
  #invocations = 0;

  constructor(faults: Faults) {
    this.#faults = faults;
  }

  /** Each `label` is a separate instance of the function, with its own caches. */
  invoke(name: FunctionName, event: unknown, label = "", onPart?: OnPart): Promise<unknown> {
    const instance = this.warm(name, label);
    const { worker, waiting } = instance;
    const id = ++this.#invocations;
    const timeoutMs = this.#faults.active.functionTimeoutMs ?? timeoutOf(name);
    const timer = setTimeout(() => {
      this.#retire(instance);
      waiting.get(id)?.({ id, error: `Task timed out after ${timeoutMs / 1000} seconds` });
    }, timeoutMs);
    return new Promise((resolve, reject) => {
      waiting.set(id, ({ result, error, part }) => {
        if (part) return onPart?.(part);
        clearTimeout(timer);
        waiting.delete(id);
        if (waiting.size === 0 && this.#retired.has(instance)) void worker.terminate();
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      });
      worker.postMessage({ id, event, deadline: Date.now() + timeoutMs } satisfies Invocation);
    });
  }

  #retire(instance: Instance): void {
    if (this.#running.get(instance.key) === instance) this.#running.delete(instance.key);
    this.#retired.add(instance);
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
    const instance = { key, worker, waiting };
    worker.on("message", (outcome: Outcome) => waiting.get(outcome.id)?.(outcome));
    worker.on("error", (error) => console.error(`The ${name} function crashed:`, error));
    worker.on("exit", () => {
      this.#retire(instance);
      this.#retired.delete(instance);
      for (const [id, settle] of waiting) settle({ id, error: `The ${name} function stopped` });
    });
    this.#running.set(key, instance);
    return instance;
  }

  /** The next request to each function is a cold start. */
  async stopAll(): Promise<void> {
    await Promise.all(
      [...this.#running.values(), ...this.#retired].map(({ worker }) => worker.terminate()),
    );
  }
}
