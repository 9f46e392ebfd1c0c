import { buildServer } from "#scripts/bundle.ts";
import { generateListings } from "#test/bench/market.ts";
import { startStack } from "#test/support/stack.ts";
import { probe } from "./child.ts";
import { elapsedMs } from "./measure.ts";
import { startPostgres } from "./postgres.ts";
import { chooseForms, METHODS } from "./postgres-search.ts";
import { loadPostgres } from "./postgres-tables.ts";
import { SEARCHES } from "./searches.ts";

/** The market and the servers that parts share. Each is made when a part first asks for it. */
export class Fixtures {
  #made = new Map();
  #stops = [];
  #stopped = null;
  #now = Date.now();

  constructor(size) {
    this.size = size;
  }

  #once(name, make) {
    if (!this.#made.has(name)) {
      console.error(`Preparing ${name}…`);
      this.#made.set(name, make());
    }
    return this.#made.get(name);
  }

  /** Stops it when the run ends. */
  own(server) {
    this.#stops.push(() => server.stop());
    return server;
  }

  listings() {
    return this.#once("listings", () => [...generateListings(this.size, { now: this.#now })]);
  }

  postgres() {
    return this.#once("PostgreSQL", async () => {
      const postgres = this.own(await startPostgres());
      await loadPostgres(postgres.client, this.listings());
      const formFor = {};
      for (const method of Object.keys(METHODS)) {
        formFor[method] = await chooseForms(postgres.client, SEARCHES, method);
      }
      return { ...postgres, formFor };
    });
  }

  /** The local stack with a full table, and the time that its catalogue job took. */
  site(size = this.size) {
    return this.#once(`a site with ${size} listings`, async () => {
      await buildServer();
      const stack = this.own(await startStack());
      await probe(stack.environment, "load", size, this.#now);
      const rebuildMs = await elapsedMs(() => stack.runJob("catalogue"));
      return { stack, rebuildMs };
    });
  }

  /** After a signal the interrupted part fails and calls this too, so it must wait for the first call. */
  stop() {
    this.#stopped ??= (async () => {
      while (this.#stops.length > 0) await this.#stops.pop()();
    })();
    return this.#stopped;
  }
}
