import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { decodeSnapshot, encodeSnapshot } from "#lambdas/search/engine/file.ts";
import { SegmentBuilder } from "#lambdas/search/engine/segment-builder.ts";
import { generateListings } from "#test/bench/market.ts";
import { storeListings } from "#test/support/store-listings.ts";
import { elapsedMs, heldMegabytes, summarise, timeSearches, warmUp } from "./measure.ts";
import { planSearches, SEARCHES } from "./searches.ts";

// Measurements that need a process of their own: a clean heap, cold code, or one stack's variables.

const EMPTY_QUERY_UNITS = 0.5;

function openFile(path) {
  return new Catalogue(decodeSnapshot(readFileSync(path)).segment);
}

const PROBES = {
  load: (count, now) =>
    storeListings(generateListings(count, { now }), ({ created_at }) => created_at),

  addListings: (count, title) =>
    storeListings(
      Array.from(generateListings(count, { seed: 2 }), (listing) => ({ ...listing, title })),
    ),

  async readUnits() {
    const { dynamo } = await import("#lambdas/platform/table/dynamo.ts");
    const { searchListings } = await import("#lambdas/search/search.ts");
    const units = { cards: 0, look: 0 };
    const countUnits = (next) => async (request) => {
      request.input.ReturnConsumedCapacity = "TOTAL";
      const answer = await next(request);
      const used = answer.output.ConsumedCapacity;
      if (Array.isArray(used)) units.cards += used[0].CapacityUnits;
      else units.look = Math.max(units.look, used?.CapacityUnits ?? 0);
      return answer;
    };
    dynamo.middlewareStack.add(countUnits);
    await searchListings({ limit: 12 });
    units.look = EMPTY_QUERY_UNITS;
    const fullPages = [];
    for (const search of SEARCHES) {
      units.cards = 0;
      if ((await searchListings(search)).items.length === 12) fullPages.push(units.cards);
    }
    assert(
      fullPages.every((used) => used > 0),
      "A page's read was not counted",
    );
    // On a quiet site every search also looks for changes, so each is charged for that query.
    return fullPages.reduce((a, b) => a + b) / fullPages.length + units.look;
  },

  async coldLoad() {
    const { requireCatalogue } = await import("#lambdas/search/live-catalogue.ts");
    const before = await heldMegabytes();
    const start = process.cpuUsage();
    const catalogue = await requireCatalogue();
    catalogue.search({ q: "pool", city: ["Auckland"], limit: 12 });
    const { user, system } = process.cpuUsage(start);
    for (const search of SEARCHES) catalogue.search(search);
    const megabytes = (await heldMegabytes()) - before;
    return { cpuMs: (user + system) / 1000, megabytes, count: catalogue.count({}) };
  },

  buildFile(count, path) {
    const builder = new SegmentBuilder();
    let buildMs = 0;
    const timed = (action) => {
      const start = performance.now();
      const result = action();
      buildMs += performance.now() - start;
      return result;
    };
    for (const listing of generateListings(count)) {
      timed(() => builder.set({ id: listing.id, changed_at: listing.created_at, listing }));
    }
    const file = timed(() => encodeSnapshot({ segment: builder.build(), builtAt: 0 }));
    writeFileSync(path, file);
    return { buildMs, fileMegabytes: file.length / 1e6 };
  },

  loadFile: (path) => elapsedMs(() => openFile(path)),

  async searchFile(path, searchCount) {
    const searches = planSearches(searchCount);
    const before = await heldMegabytes();
    const catalogue = openFile(path);
    const contenders = { engine: (search) => catalogue.search(search).total };
    await warmUp(contenders, searches.warmUp);
    const { engine } = await timeSearches(contenders, searches.timed);
    const megabytes = (await heldMegabytes()) - before;
    return { ...summarise(engine.map(({ ms }) => ms)), megabytes, count: catalogue.count({}) };
  },
};

const [name, ...args] = JSON.parse(process.argv[2]);
process.send((await PROBES[name](...args)) ?? null, () => process.exit());
