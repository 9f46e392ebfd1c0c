import { EventEmitter } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import db, { type Done, type Store, type Table } from "dynalite/db/index.js";
import { LRUCache } from "lru-cache";

// These only save time. Together they were over half the cost of a local read.

const CACHED_CHARACTERS = 8_000_000;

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

function after(forget: () => void, done: Done): Done {
  return (error) => {
    forget();
    done(error);
  };
}

/** dynalite reads a table's description from disk for every key of a batch. */
function cacheTables(store: Store): Store {
  const { tableDb } = store;
  const { get, put, del } = tableDb;
  let tables = new Map<string, Table>();
  const forget = (): void => {
    tables = new Map();
  };
  tableDb.put = (name, table, done) => put(name, table, after(forget, done));
  tableDb.del = (name, done) => del(name, after(forget, done));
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
 * takes to find it, and keeps it until it is written.
 */
function cacheItems(store: Store): Store {
  const { getItemDb, deleteItemDb } = store;
  const items = new LRUCache<string, object>({ maxSize: CACHED_CHARACTERS });

  function read(key: string): object | undefined {
    const known = items.get(key);
    if (known) return known;
    const text = store.db.getSync(key, { valueEncoding: "utf8" });
    if (text === undefined) return undefined;
    const item: object = JSON.parse(text);
    items.set(key, item, { size: text.length });
    return item;
  }

  // Forgotten once a write is done, so that a read made during it leaves nothing stale.
  store.deleteItemDb = (table, done) =>
    deleteItemDb(
      table,
      after(() => items.clear(), done),
    );
  store.getItemDb = (table) => {
    const itemDb = getItemDb(table);
    const stored = (key: string): string => `item-${table}~${key}`;
    const forgetting = (key: string, done: Done): Done =>
      after(() => items.delete(stored(key)), done);
    return {
      ...itemDb,
      get: (key, done) => queueMicrotask(() => done(null, read(stored(key)))),
      put: (key, item, done) => itemDb.put(key, item, forgetting(key, done)),
      del: (key, done) => itemDb.del(key, forgetting(key, done)),
    };
  };
  return store;
}

/** Applies to the dynalite server that `start` creates. */
export function withQuickerReads(start: () => Server): Server {
  const { create } = db;
  db.create = (options) => cacheItems(cacheTables(create(options)));
  try {
    return start();
  } finally {
    db.create = create;
  }
}
