import { EventEmitter } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import db, { type Store, type Table } from "dynalite/db/index.js";
import { LRUCache } from "lru-cache";

// These only save time. Together they were over half the cost of a local read.

const PARSED_CHARACTERS = 8_000_000;

/** Passes a request, with this body in place of its own, to a DynamoDB. */
export type Forward = (
  original: IncomingMessage,
  body: Buffer | string,
) => Promise<{ status: number; body: Buffer | string }>;

/** Calls dynalite's request listener directly, which saves a second HTTP exchange. */
export function callInProcess(server: Server): Forward {
  return ({ headers }, sent) =>
    new Promise((resolve) => {
      const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers });
      const response = {
        statusCode: 200,
        setHeader: () => response,
        end: (body = "") => resolve({ status: response.statusCode, body }),
      };
      server.emit("request", request, response);
      request.emit("data", Buffer.from(sent));
      request.emit("end");
    });
}

/** dynalite reads a table's description from disk for every key of a batch. */
function cacheTables(store: Store): Store {
  const { tableDb } = store;
  const { get, put, del } = tableDb;
  let tables = new Map<string, Table>();
  const forgetting =
    (done: (error?: Error) => void) =>
    (error?: Error): void => {
      tables = new Map();
      done(error);
    };
  tableDb.put = (name, table, done) => put(name, table, forgetting(done));
  tableDb.del = (name, done) => del(name, forgetting(done));
  tableDb.get = (name, done) => {
    // A read that a write overtakes fills the map that has been dropped.
    const cache = tables;
    if (cache.has(name)) return queueMicrotask(() => done(null, cache.get(name)));
    get(name, (error, table) => {
      if (table) cache.set(name, table);
      done(error, table);
    });
  };
  return store;
}

/**
 * Reads an item in this thread, since handing a key to the pool and back costs more than LevelDB
 * takes to find it. Parsing costs more again, so it is skipped while the stored text is the same.
 */
function readItemsDirectly(store: Store): Store {
  const { getItemDb } = store;
  const parsed = new LRUCache<string, { text: string; item: unknown }>({
    maxSize: PARSED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });

  function read(key: string): unknown {
    const text = store.db.getSync(key, { valueEncoding: "utf8" });
    if (text === undefined) return undefined;
    const known = parsed.get(key);
    if (known?.text === text) return known.item;
    const item: unknown = JSON.parse(text);
    parsed.set(key, { text, item });
    return item;
  }

  store.getItemDb = (table) => ({
    ...getItemDb(table),
    get: (key, done) => queueMicrotask(() => done(null, read(`item-${table}~${key}`))),
  });
  return store;
}

/** Applies to the dynalite server that `start` creates. */
export function withQuickerReads(start: () => Server): Server {
  const { create } = db;
  db.create = (options) => readItemsDirectly(cacheTables(create(options)));
  try {
    return start();
  } finally {
    db.create = create;
  }
}
