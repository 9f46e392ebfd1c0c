import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import {
  BatchGetCommand,
  BatchWriteCommand,
  DynamoDBDocumentClient,
  paginateQuery,
} from "@aws-sdk/lib-dynamodb";
import { type IndexName, TABLE } from "#domain/deployment/table.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { awsPatience } from "#lambdas/platform/runtime/timeouts.ts";
import { backOff, TableRetries } from "./retry.ts";
import { countWrite } from "./write-units.ts";

export type Key = { pk: string; sk: string };
export type Item = Record<string, unknown>;

export const TableName = environment.TABLE_NAME;

const client = new DynamoDBClient({
  ...awsPatience("dynamodb"),
  retryStrategy: new TableRetries(),
});

export const dynamo = DynamoDBDocumentClient.from(client, {
  marshallOptions: { removeUndefinedValues: true },
});

export function keyOf({ pk, sk }: Item): Key {
  return { pk: String(pk), sk: String(sk) };
}

/** The attributes that fix an item's position in the table, or in one of its indexes. */
export function keyAttributes(index?: IndexName): string[] {
  const keys = index ? [TABLE, TABLE.indexes[index]] : [TABLE];
  return keys.flatMap(({ partitionKey, sortKey }) => [partitionKey, sortKey]);
}

export function isConditionFailure(error: unknown): boolean {
  return error instanceof Error && error.name === "ConditionalCheckFailedException";
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** Sends until DynamoDB leaves nothing unprocessed. Only rounds with no progress count as failures. */
async function drain<T>(requests: T[], send: (pending: T[]) => Promise<T[]>): Promise<void> {
  let stalls = 0;
  for (let pending = requests; pending.length > 0; ) {
    const left = await send(pending);
    stalls = left.length < pending.length ? 0 : stalls + 1;
    if (left.length > 0) await backOff(stalls);
    pending = left;
  }
}

const ATTRIBUTE_NAME = /\w+/g;

/** Every name gets a placeholder, since many ordinary words are reserved. */
function projection(attributes?: string[]): {
  ProjectionExpression?: string;
  ExpressionAttributeNames?: Record<string, string>;
} {
  if (!attributes) return {};
  const names = attributes.join().match(ATTRIBUTE_NAME) ?? [];
  return {
    ProjectionExpression: attributes.join(", ").replace(ATTRIBUTE_NAME, "#a_$&"),
    ExpressionAttributeNames: Object.fromEntries(names.map((name) => [`#a_${name}`, name])),
  };
}

/** The items that exist, in no particular order. */
export async function getItems(
  keys: Key[],
  { consistent = false, attributes }: { consistent?: boolean; attributes?: string[] } = {},
): Promise<Item[]> {
  const distinct = new Map(keys.map(({ pk, sk }) => [`${pk}\n${sk}`, { pk, sk }]));
  const found: Item[] = [];
  for (const batch of chunks<Item>([...distinct.values()], 100)) {
    await drain(batch, async (Keys) => {
      const answer = await dynamo.send(
        new BatchGetCommand({
          RequestItems: {
            [TableName]: { Keys, ConsistentRead: consistent, ...projection(attributes) },
          },
        }),
      );
      found.push(...(answer.Responses?.[TableName] ?? []));
      return answer.UnprocessedKeys?.[TableName]?.Keys ?? [];
    });
  }
  return found;
}

type WriteRequest = NonNullable<BatchWriteCommand["input"]["RequestItems"]>[string][number];

async function writeAll(requests: WriteRequest[]): Promise<void> {
  for (const { PutRequest } of requests) countWrite(PutRequest?.Item);
  for (const batch of chunks(requests, 25)) {
    await drain(batch, async (pending) => {
      const answer = await dynamo.send(
        new BatchWriteCommand({ RequestItems: { [TableName]: pending } }),
      );
      return answer.UnprocessedItems?.[TableName] ?? [];
    });
  }
}

/** Unconditional, so only for items that nothing else can be writing. */
export function putItems(items: Item[]): Promise<void> {
  return writeAll(items.map((Item) => ({ PutRequest: { Item } })));
}

export function deleteItems(keys: Key[]): Promise<void> {
  return writeAll(keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })));
}

export type Query = {
  /** Without one, the table itself is read, consistently. */
  index?: IndexName;
  partition: string;
  sortKey?: { beginsWith: string } | { above: string } | { below: string };
  descending?: boolean;
  /** An item that the same query has given, to go on from. */
  after?: Item;
  /** Items a request, for a caller that will stop early. */
  pageSize?: number;
  /** Paths such as `listing.id`. Reading fewer costs the same units, but less time and memory. */
  attributes?: string[];
};

function sortCondition(
  sortKey: NonNullable<Query["sortKey"]>,
): [expression: string, value: string] {
  if ("beginsWith" in sortKey) return ["begins_with(#sk, :sk)", sortKey.beginsWith];
  return "above" in sortKey ? ["#sk > :sk", sortKey.above] : ["#sk < :sk", sortKey.below];
}

/** Every matching item, fetching pages as they are needed. */
export async function* queryItems(query: Query): AsyncGenerator<Item> {
  const { index, partition, sortKey, descending = false, after, pageSize, attributes } = query;
  const keys = index ? TABLE.indexes[index] : TABLE;
  const [condition, bound] = sortKey ? sortCondition(sortKey) : [];
  const { ProjectionExpression, ExpressionAttributeNames } = projection(attributes);
  const startingToken =
    after && Object.fromEntries(keyAttributes(index).map((name) => [name, after[name]]));
  const pages = paginateQuery(
    { client: dynamo, pageSize, startingToken },
    {
      TableName,
      IndexName: index,
      ConsistentRead: !index,
      ScanIndexForward: !descending,
      KeyConditionExpression: condition ? `#pk = :pk AND ${condition}` : "#pk = :pk",
      ProjectionExpression,
      ExpressionAttributeNames: {
        "#pk": keys.partitionKey,
        ...(condition && { "#sk": keys.sortKey }),
        ...ExpressionAttributeNames,
      },
      ExpressionAttributeValues: { ":pk": partition, ...(condition && { ":sk": bound }) },
    },
  );
  for await (const page of pages) yield* page.Items ?? [];
}

/** Deletes what a query finds, but for items of these kinds. */
export async function deleteMatching(query: Query, keptKinds: unknown[] = []): Promise<void> {
  const keys: Key[] = [];
  for await (const { pk, sk, kind } of queryItems({ ...query, attributes: ["pk", "sk", "kind"] })) {
    if (!keptKinds.includes(kind)) keys.push(keyOf({ pk, sk }));
  }
  await deleteItems(keys);
}

/** The table keys of a query's items: all of them, or the first `most`. */
export async function queryKeys(query: Query, most?: number): Promise<Key[]> {
  const keys: Key[] = [];
  for await (const item of queryItems({ ...query, attributes: ["pk", "sk"], pageSize: most })) {
    if (keys.push(keyOf(item)) === most) break;
  }
  return keys;
}
