import type { IncomingMessage } from "node:http";
import { TABLE } from "#domain/deployment/table.ts";
import type { Forward } from "./forward.ts";
import { type DynamoRequest, itemsPut } from "./requests.ts";

const MAX_ITEM_BYTES = 400 * 1024;

/** An attribute's value, as it is sent. It has exactly one of these, or is a boolean or null. */
type Value = {
  S?: string;
  N?: string;
  B?: string;
  SS?: string[];
  NS?: string[];
  BS?: string[];
  L?: Value[];
  M?: Item;
};
type Item = Record<string, Value | undefined>;

const CONTAINER_BYTES = 3;

function sum(sizes: number[]): number {
  return sizes.reduce((total, size) => total + size, 0);
}

/** A byte for each two significant digits, and one more. */
function numberBytes(number: string): number {
  const digits = number.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");
  return Math.ceil(digits.length / 2) + 1;
}

function valueBytes({ S, N, B, SS, NS, BS, L, M }: Value): number {
  if (S !== undefined) return Buffer.byteLength(S);
  if (N !== undefined) return numberBytes(N);
  if (B !== undefined) return Buffer.byteLength(B, "base64");
  if (SS) return sum(SS.map((member) => valueBytes({ S: member })));
  if (NS) return sum(NS.map(numberBytes));
  if (BS) return sum(BS.map((member) => valueBytes({ B: member })));
  // Each element of a list or map costs one byte more.
  if (L) return CONTAINER_BYTES + L.length + sum(L.map(valueBytes));
  if (M) return CONTAINER_BYTES + Object.keys(M).length + itemBytes(M);
  return 1;
}

/** An item's size as DynamoDB counts it: names and text in UTF-8. dynalite counts characters. */
export function itemBytes(item: Item): number {
  return sum(
    Object.entries(item).map(([name, value = {}]) => Buffer.byteLength(name) + valueBytes(value)),
  );
}

/**
 * Whether the request puts an item that DynamoDB would refuse. An item that a stack without this
 * check has stored may be written again, or its listing could never be migrated or hidden.
 */
export async function isTooLarge(
  input: DynamoRequest,
  original: IncomingMessage,
  upstream: Forward,
): Promise<boolean> {
  if (itemsPut(input).every((item) => itemBytes(item) <= MAX_ITEM_BYTES)) return false;
  const { TableName, Item } = input;
  if (!Item) return true;
  const Key = Object.fromEntries(
    [TABLE.partitionKey, TABLE.sortKey].map((name) => [name, Item[name]]),
  );
  const headers = { ...original.headers, "x-amz-target": "DynamoDB_20120810.GetItem" };
  const { body } = await upstream({ headers }, JSON.stringify({ TableName, Key }));
  return itemBytes(JSON.parse(body.toString()).Item ?? {}) <= MAX_ITEM_BYTES;
}
