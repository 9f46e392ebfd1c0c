import { randomUUID } from "node:crypto";
import { DeleteCommand, GetCommand, PutCommand } from "@aws-sdk/lib-dynamodb";
import type { z } from "zod";
import { type IndexName, type KindName, SCHEMA_VERSION, TABLE } from "#domain/deployment/table.ts";
import { contentOf, withUnknown } from "./attributes.ts";
import {
  dynamo,
  getItems,
  type Item,
  isConditionFailure,
  type Key,
  keyAttributes,
  keyOf,
  type Query,
  queryItems,
  TableName,
} from "./dynamo.ts";
import type { ItemKind, Owner } from "./kind.ts";
import { backOff } from "./retry.ts";
import { applyMigrations, isOutdated, type Migrations, migrationsDue } from "./versions.ts";
import { countWrite } from "./write-units.ts";

export type IndexKeys = Partial<Record<IndexName, Key | false | null>>;

export type AroundWrite<Value> = <Result>(
  before: Value | null,
  after: Value | null,
  write: () => Promise<Result>,
) => Promise<Result>;

type Definition<Value, Name> = {
  kind: Name;
  owner: Owner;
  schema: z.ZodType<Value>;
  key: (value: Value) => Key;
  /** Every index key, from the whole value. A falsy one keeps the item out of that index. */
  indexKeys?: (value: Value) => IndexKeys;
  /** When DynamoDB may delete the item. That can take days, so check expiry on read too. */
  expiresAt?: (value: Value) => string | null;
  /** Whether this is what remains after an erasure. Such an item keeps no unknown attributes. */
  isErased?: (value: Value) => boolean;
  migrations?: Migrations;
  /** Attributes that only an earlier release needs. Writing them keeps a rollback possible. */
  retired?: Item;
  /** Applied when `verandah migrate` moves an item within an index, or out of one. */
  onMove?: (value: Value) => Value;
  /** Makes each create, update and delete, with whatever must come before and after it. */
  aroundWrite?: AroundWrite<Value>;
};

/**
 * One kind of item in the table. Items are upgraded as they are read and written whole, each write
 * conditional on the `revision` that was read, so that concurrent writers never undo each other.
 */
export class Entity<Value extends Item, Name extends KindName = KindName>
  implements ItemKind<Name>
{
  readonly kind: Name;
  readonly owner: Owner;
  readonly #definition: Definition<Value, Name>;

  constructor(definition: Definition<Value, Name>) {
    this.kind = definition.kind;
    this.owner = definition.owner;
    this.#definition = definition;
  }

  /** Pass the item that it replaces, so that the attributes this release does not know are kept. */
  toItem(value: Value, replaced?: Item): Item {
    const { kind, schema, key, indexKeys, expiresAt, isErased, retired } = this.#definition;
    const parsed = schema.parse(value);
    const content =
      replaced && !isErased?.(value)
        ? withUnknown(parsed, contentOf(this.#migrated(replaced)), this.fromItem(replaced))
        : parsed;
    const item: Item = {
      ...content,
      ...retired,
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
    return this.#definition.schema.parse(this.#migrated(item));
  }

  #migrated(item: Item): Item {
    return applyMigrations(item, this.#definition.migrations);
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

  /**
   * Items with at least `query.attributes`, upgraded but not parsed. A migration needs the whole
   * item, so from the first item that is due one, the rest are read whole.
   */
  async *queryAttributes({ attributes = [], ...query }: Query): AsyncGenerator<Item> {
    const wanted = [...new Set([...attributes, ...keyAttributes(query.index), "schema_version"])];
    let after: Item | undefined;
    for await (const part of queryItems({ ...query, attributes: wanted })) {
      if (migrationsDue(part, this.#definition.migrations).length > 0) {
        for await (const whole of queryItems({ ...query, after })) yield this.#migrated(whole);
        return;
      }
      after = part;
      yield part;
    }
  }

  /** False, with nothing written, where the key is taken. */
  create(value: Value): Promise<boolean> {
    return this.#write(null, value, undefined);
  }

  #write(current: Value | null, next: Value, read: Item | undefined): Promise<boolean> {
    const item = this.toItem(next, read);
    const write = (): Promise<boolean> => writeIfUnchanged(item, read);
    return this.#definition.aroundWrite?.(current, next, write) ?? write();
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
      if (await this.#write(current, next, item)) return next;
      await backOff(attempt);
    }
  }

  async delete(key: Key): Promise<void> {
    const { aroundWrite } = this.#definition;
    const write = () => dynamo.send(new DeleteCommand({ TableName, Key: key }));
    await (aroundWrite ? aroundWrite(await this.get(key), null, write) : write());
    countWrite();
  }

  upgraded(item: Item): Item {
    const { onMove } = this.#definition;
    const value = this.fromItem(item);
    const next = this.toItem(value, item);
    const hasMoved = Object.values(TABLE.indexes)
      .flatMap(({ partitionKey, sortKey }) => [partitionKey, sortKey])
      .some((name) => name in item && next[name] !== item[name]);
    return onMove && hasMoved ? this.toItem(onMove(value), item) : next;
  }

  async migrate(scanned: Item): Promise<boolean> {
    let item: Item | undefined = scanned;
    for (let attempt = 1; item && isOutdated(item); attempt++) {
      if (await writeIfUnchanged(this.upgraded(item), item)) return true;
      await backOff(attempt);
      item = await readItem(keyOf(item), true);
    }
    return false;
  }
}

async function readItem(key: Key, consistent: boolean): Promise<Item | undefined> {
  const { Item } = await dynamo.send(
    new GetCommand({ TableName, Key: key, ConsistentRead: consistent }),
  );
  return Item;
}

async function writeIfUnchanged(item: Item, read: Item | undefined): Promise<boolean> {
  countWrite(item, read);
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
