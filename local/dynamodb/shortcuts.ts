import type { IncomingMessage, Server } from "node:http";
import { Readable } from "node:stream";
import db, { type Store, type Table } from "dynalite/db/index.js";

// These only save time. Together they were over half the cost of a local read.

/** Passes a request, with this body in place of its own, to a DynamoDB. */
export type Forward = (
  original: IncomingMessage,
  body: Buffer | string,
) => Promise<{ status: number; body: Buffer | string }>;

/** Calls dynalite's request listener directly, which saves a second HTTP exchange. */
export function callInProcess(server: Server): Forward {
  return ({ headers }, sent) =>
    new Promise((resolve) => {
      const request = Object.assign(Readable.from([Buffer.from(sent)]), {
        method: "POST",
        url: "/",
        headers,
      });
      const response = {
        statusCode: 200,
        setHeader: () => response,
        end: (body = "") => resolve({ status: response.statusCode, body }),
      };
      server.emit("request", request, response);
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

/** Handing a key to the thread pool and back costs more than LevelDB takes to find it. */
function readInThisThread(store: Store): Store {
  store.db._get = async (key, options) => store.db._getSync(key, options);
  return store;
}

/** Applies to the dynalite server that `start` creates. */
export function withQuickerReads(start: () => Server): Server {
  const { create } = db;
  db.create = (options) => readInThisThread(cacheTables(create(options)));
  try {
    return start();
  } finally {
    db.create = create;
  }
}
