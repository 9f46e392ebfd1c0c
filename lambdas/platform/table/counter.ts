import { UpdateCommand, type UpdateCommandInput } from "@aws-sdk/lib-dynamodb";
import { type KindName, SCHEMA_VERSION, TABLE } from "#domain/deployment/table.ts";
import { dynamo, type Item, isConditionFailure, type Key, keyOf, TableName } from "./dynamo.ts";
import type { ItemKind, Owner } from "./kind.ts";
import { countWrite } from "./write-units.ts";

type Increment = {
  /** The count may not pass this. */
  limit?: number;
  expiresAt?: string;
  /** Other attributes to set. */
  set?: Item;
};

/** A kind of item that holds counts. Unlike an `Entity`, it is changed in place, with no read. */
export class Counter<Name extends KindName> implements ItemKind<Name> {
  readonly kind: Name;
  readonly owner: Owner;

  constructor({ kind, owner }: { kind: Name; owner: Owner }) {
    this.kind = kind;
    this.owner = owner;
  }

  /** Adds one, atomically. False, with nothing written, where the count has reached its limit. */
  addOne(key: Key, count: string, { limit, expiresAt, set }: Increment = {}): Promise<boolean> {
    const assigned = Object.entries({
      ...set,
      kind: this.kind,
      schema_version: SCHEMA_VERSION,
      ...(expiresAt && { [TABLE.timeToLive]: Math.ceil(Date.parse(expiresAt) / 1000) }),
    });
    return updateIf(key, {
      UpdateExpression: `ADD #count :one SET ${assigned.map(([name]) => `#${name} = :${name}`).join(", ")}`,
      ConditionExpression:
        limit === undefined ? undefined : "attribute_not_exists(#count) OR #count < :limit",
      ExpressionAttributeNames: {
        "#count": count,
        ...Object.fromEntries(assigned.map(([name]) => [`#${name}`, name])),
      },
      ExpressionAttributeValues: {
        ":one": 1,
        ":limit": limit,
        ...Object.fromEntries(assigned.map(([name, value]) => [`:${name}`, value])),
      },
    });
  }

  /** Sets an attribute to a list that begins with its version, unless it holds a later one. */
  async setUnlessLater(
    key: Key,
    name: string,
    list: [version: number, ...unknown[]],
  ): Promise<void> {
    await updateIf(key, {
      UpdateExpression: "SET #name = :list, kind = :kind, schema_version = :schema",
      ConditionExpression: "attribute_not_exists(#name) OR #name[0] <= :version",
      ExpressionAttributeNames: { "#name": name },
      ExpressionAttributeValues: {
        ":list": list,
        ":version": list[0],
        ":kind": this.kind,
        ":schema": SCHEMA_VERSION,
      },
    });
  }

  /** Removes an attribute, without making an item where there is none. */
  async unset(key: Key, name: string): Promise<void> {
    await updateIf(key, {
      UpdateExpression: "REMOVE #name",
      ConditionExpression: "attribute_exists(#name)",
      ExpressionAttributeNames: { "#name": name },
    });
  }

  upgraded(item: Item): Item {
    return { ...item, schema_version: SCHEMA_VERSION };
  }

  migrate(item: Item): Promise<boolean> {
    return updateIf(keyOf(item), {
      UpdateExpression: "SET schema_version = :version",
      ConditionExpression: "schema_version < :version",
      ExpressionAttributeValues: { ":version": SCHEMA_VERSION },
    });
  }
}

async function updateIf(
  Key: Key,
  update: Omit<UpdateCommandInput, "TableName" | "Key">,
): Promise<boolean> {
  countWrite();
  try {
    await dynamo.send(new UpdateCommand({ TableName, Key, ...update }));
    return true;
  } catch (error) {
    if (isConditionFailure(error)) return false;
    throw error;
  }
}
