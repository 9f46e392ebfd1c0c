import { promisify } from "node:util";
import db, { type Table } from "dynalite/db/index.js";

function under(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\uffff` };
}

/** dynalite writes an item and its index entries one by one, so a kill can leave an index wrong. */
export async function rebuildIndexes(path: string): Promise<void> {
  const store = db.create({ path });
  const updateIndexes = promisify(db.updateIndexes);
  await store.db.clear(under("index-"));
  for await (const table of store.db.values<Table>(under("table~"))) {
    for await (const item of store.db.values(under(`item-${table.TableName}~`))) {
      await updateIndexes(store, table, null, item);
    }
  }
  await store.db.close();
}
