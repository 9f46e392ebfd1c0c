import { buildServer } from "#scripts/bundle.ts";
import { generateListings } from "#test/bench/market.ts";
import { startStack } from "#test/support/stack.ts";
import { probe } from "./child.ts";
import { elapsedMs } from "./measure.ts";
import { startPostgres } from "./postgres.ts";
import { loadPostgres } from "./postgres-tables.ts";
import { planSearches } from "./searches.ts";

/** The data and servers that the benchmark's parts share. Each is made when it is first needed. */
export class Fixtures {
  #made = new Map();
  #stops = [];
  #stopped = null;
  #now = Date.now();

  constructor({ listings, searches }) {
    this.size = listings;
    this.searchCount = searches;
  }

  #once(name, make) {
    if (!this.#made.has(name)) {
      console.error(`Preparing ${name}…`);
      this.#made.set(name, make());
    }
    return this.#made.get(name);
  }

  /** Stops `server` when the run ends. */
  own(server) {
    this.#stops.push(() => server.stop());
    return server;
  }

  listings() {
    return this.#once("listings", () => [...generateListings(this.size, { now: this.#now })]);
  }

  searches() {
    return this.#once("searches", () => planSearches(this.searchCount));
  }

  postgres() {
    return this.#once("PostgreSQL", async () => {
      const postgres = this.own(await startPostgres());
      await loadPostgres(postgres.client, this.listings());
      return postgres;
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

  /** A signal causes two calls, one from its handler and one from the failed part. Both must wait. */
  stop() {
    this.#stopped ??= (async () => {
      while (this.#stops.length > 0) await this.#stops.pop()();
    })();
    return this.#stopped;
  }
}
