import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import dynalite from "dynalite";
import db from "dynalite/db/index.js";
import { close, listen } from "#local/http.ts";
import type { StackContext } from "#local/service.ts";
import { type Forward, forwardTo } from "./forward.ts";
import { rebuildIndexes } from "./reindex.ts";

/**
 * dynalite updates its indexes inside each write. While `indexLagMs` is set, this queues those
 * updates, in order, so that a query sees the index as it was.
 */
function allowIndexLag({ faults }: StackContext): () => Promise<void> {
  const update = db.updateIndexes;
  const queue: { dueAt: number; apply: () => Promise<unknown> }[] = [];
  let applying: Promise<unknown> = Promise.resolve();
  let unapplied = 0;

  async function catchUp(until: number): Promise<void> {
    while (queue[0] && queue[0].dueAt <= until) {
      applying = applying.then(queue.shift()?.apply).finally(() => unapplied--);
    }
    await applying;
  }

  db.updateIndexes = (store, table, before, after, done) => {
    const lagMs = faults.active.indexLagMs ?? 0;
    if (lagMs === 0 && unapplied === 0) return update(store, table, before, after, done);
    const dueAt = Date.now() + lagMs;
    unapplied++;
    queue.push({
      dueAt,
      apply: () => new Promise((resolve) => update(store, table, before, after, resolve)),
    });
    if (lagMs === 0) return void catchUp(Infinity).then(() => done());
    setTimeout(() => catchUp(dueAt), lagMs).unref();
    done();
  };
  return () => catchUp(Infinity);
}

export async function startEmbeddedDynamoDb(
  context: StackContext,
): Promise<{ url: string; forward: Forward; stop: () => Promise<void> }> {
  const path = join(context.settings.DATA_DIR, "dynamodb");
  const openMarker = `${path}.open`;
  if (existsSync(openMarker)) await rebuildIndexes(path);
  await writeFile(openMarker, "");

  const catchUp = allowIndexLag(context);
  context.faults.onChange.push(catchUp);
  const server = dynalite({ path, createTableMs: 0, deleteTableMs: 0 });
  const url = await listen(server);
  const call = forwardTo(url);
  const inFlight = new Set<Promise<unknown>>();
  return {
    url,
    forward(request, body) {
      const answer = call(request, body).finally(() => inFlight.delete(answer));
      inFlight.add(answer);
      return answer;
    },
    async stop() {
      // dynalite throws if its store closes under a request.
      while (inFlight.size > 0) await Promise.allSettled(inFlight);
      await catchUp();
      await close(server);
      await rm(openMarker, { force: true });
    },
  };
}
