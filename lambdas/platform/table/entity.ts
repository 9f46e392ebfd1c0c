import { randomUUID } from "node:crypto";
import { DeleteCommand, GetCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import type { z } from "zod";
import { type IndexName, SCHEMA_VERSION, TABLE } from "#domain/deployment/table.ts";
import { compiled } from "#lambdas/platform/runtime/compiled.ts";
import {
  dynamo,
  getItems,
  type Item,
  isConditionFailure,
  type Key,
  type Query,
  queryItems,
  TableName,
} from "./dynamo.ts";
import { backOff } from "./retry.ts";

export type IndexKeys = Partial<Record<IndexName, Key | false | null>>;

type Definition<Value> = {
  kind: string;
  schema: z.ZodType<Value>;
  key: (value: Value) => Key;
  /** Every index key, from the whole value. A falsy one keeps the item out of that index. */
  indexKeys?: (value: Value) => IndexKeys;
  /** When DynamoDB may delete the item. That can take days, so check expiry on read too. */
  expiresAt?: (value: Value) => string | null;
};

/**
 * One kind of item in the table. Items are written whole, each write conditional on the
 * `revision` that was read, so that concurrent writers never undo each other.
 */
export class Entity<Value> {
  readonly #definition: Definition<Value>;

  constructor(definition: Definition<Value>) {
    this.#definition = definition;
  }

  toItem(value: Value): Item {
    const { kind, schema, key, indexKeys, expiresAt } = this.#definition;
    const item: Item = {
      ...schema.parse(value),
      ...key(value),
      kind,
      schema_version: SCHEMA_VERSION,
      revision: randomUUID(),
    };
    for (const [index, indexKey] of Object.entries(indexKeys?.(value) ?? {})) {
      if (!indexKey) continue;
      const { partitionKey, sortKey } = TABLE.indexes[index as IndexName];
      item[partitionKey] = indexKey.pk;
      item[sortKey] = indexKey.sk;
    }
    const expiry = expiresAt?.(value);
    if (expiry) item[TABLE.timeToLive] = Math.ceil(Date.parse(expiry) / 1000);
    return item;
  }

  fromItem(item: Item): Value {
    return compiled(this.#definition.schema).parse(item);
  }

  async get(key: Key, { consistent = true } = {}): Promise<Value | null> {
    const item = await readItem(key, consistent);
    return item ? this.fromItem(item) : null;
  }

  /** Those that exist, in no particular order. */
  async getMany(keys: Key[], options?: { consistent: boolean }): Promise<Value[]> {
    return (await getItems(keys, options)).map((item) => this.fromItem(item));
  }

  async *query(query: Query): AsyncGenerator<Value> {
    for await (const item of queryItems(query)) yield this.fromItem(item);
  }

  /** False, with nothing written, where the key is taken. */
  create(value: Value): Promise<boolean> {
    return writeIfUnchanged(this.toItem(value), undefined);
  }

  /**
   * Reads, applies `change` and writes, starting over whenever another writer came between.
   * `change` may run several times. It returns its argument to write nothing, and throws to refuse.
   */
  async update<Next extends Value | null>(
    key: Key,
    change: (current: Value | null) => Next | Promise<Next>,
  ): Promise<Next> {
    for (let attempt = 1; ; attempt++) {
      const item = await readItem(key, true);
      const current = item ? this.fromItem(item) : null;
      const next = await change(current);
      if (next === null || next === current) return next;
      if (await writeIfUnchanged(this.toItem(next), item)) return next;
      await backOff(attempt);
    }
  }

  async delete(key: Key): Promise<void> {
    await dynamo.send(new DeleteCommand({ TableName, Key: key }));
  }
}

async function readItem(key: Key, consistent: boolean): Promise<Item | undefined> {
  const { Item } = await dynamo.send(
    new GetCommand({ TableName, Key: key, ConsistentRead: consistent }),
  );
  return Item;
}

async function writeIfUnchanged(item: Item, read: Item | undefined): Promise<boolean> {
  try {
    await dynamo.send(
      new PutCommand({
        TableName,
        Item: item,
        // Accepting our own revision lets the SDK repeat a write whose answer was lost.
        ConditionExpression: `${read ? "revision = :read" : "attribute_not_exists(pk)"} OR revision = :own`,
        ExpressionAttributeValues: { ":own": item.revision, ":read": read?.revision },
      }),
    );
    return true;
  } catch (error) {
    if (isConditionFailure(error)) return false;
    throw error;
  }
}
