import { TABLE } from "#domain/deployment/table.ts";
import { KEY_ATTRIBUTES } from "./table.ts";

type Attributes = Record<string, { S?: string } | undefined>;
type Write = { PutRequest?: { Item: Attributes }; DeleteRequest?: { Key: Attributes } };
type Batch = Write[] | { Keys: Attributes[] };

/** The parts of DynamoDB's wire format that the relay reads. */
export type DynamoRequest = {
  TableName?: string;
  IndexName?: string;
  Key?: Attributes;
  Item?: Attributes;
  RequestItems?: Record<string, Batch>;
  UpdateExpression?: string;
  KeyConditionExpression?: string;
  ExpressionAttributeNames?: Record<string, string>;
  ExpressionAttributeValues?: Attributes;
};

export const WRITES = new Set(["PutItem", "UpdateItem", "DeleteItem", "BatchWriteItem"]);

/** Each `name = :value` of an expression. */
function equalities(request: DynamoRequest, expression = ""): Attributes {
  return Object.fromEntries(
    [...expression.matchAll(/(#?\w+)\s*=\s*(:\w+)/g)].map(([, name = "", value = ""]) => [
      request.ExpressionAttributeNames?.[name] ?? name,
      request.ExpressionAttributeValues?.[value],
    ]),
  );
}

/** Every key, item and assignment in a request. */
function attributeSets(request: DynamoRequest): Attributes[] {
  const batched = Object.values(request.RequestItems ?? {}).flatMap((batch) =>
    Array.isArray(batch)
      ? batch.map((write) => write.PutRequest?.Item ?? write.DeleteRequest?.Key)
      : batch.Keys,
  );
  return [
    request.Key,
    request.Item,
    equalities(request, request.UpdateExpression ?? request.KeyConditionExpression),
    ...batched,
  ].filter((attributes) => attributes !== undefined);
}

/** The items that a request puts. */
export function itemsPut({ Item, RequestItems = {} }: DynamoRequest): Attributes[] {
  const writes = Object.values(RequestItems).flatMap((batch) =>
    Array.isArray(batch) ? batch : [],
  );
  return [Item, ...writes.map(({ PutRequest }) => PutRequest?.Item)].filter(
    (item) => item !== undefined,
  );
}

/** The partitions that a request names: IAM's `dynamodb:LeadingKeys`. */
export function partitionsOf(request: DynamoRequest): string[] {
  const index = Object.entries(TABLE.indexes).find(([name]) => name === request.IndexName)?.[1];
  const { partitionKey } = index ?? TABLE;
  return [
    ...new Set(attributeSets(request).flatMap((attributes) => attributes[partitionKey]?.S ?? [])),
  ];
}

/** The name of a table or index key that the request leaves empty, which DynamoDB refuses. */
export function emptyKeyOf(request: DynamoRequest): string | undefined {
  const sets = attributeSets(request);
  return KEY_ATTRIBUTES.find((name) => sets.some((attributes) => attributes[name]?.S === ""));
}

/** Returns a request for the first half of a batch, and the answer's fields for the unprocessed rest. */
export function halve(request: DynamoRequest): [DynamoRequest, object] | null {
  const [table = "", batch = []] = Object.entries(request.RequestItems ?? {})[0] ?? [];
  const size = Array.isArray(batch) ? batch.length : batch.Keys.length;
  if (size < 2) return null;
  const half = Math.ceil(size / 2);
  const part = (from: number, to: number): Record<string, Batch> => ({
    [table]: Array.isArray(batch)
      ? batch.slice(from, to)
      : { ...batch, Keys: batch.Keys.slice(from, to) },
  });
  return [
    { ...request, RequestItems: part(0, half) },
    { [Array.isArray(batch) ? "UnprocessedItems" : "UnprocessedKeys"]: part(half, size) },
  ];
}
