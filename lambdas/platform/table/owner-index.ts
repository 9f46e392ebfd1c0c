import { z } from "zod";
import { TABLE } from "#domain/deployment/table.ts";
import type { Page, PageQuery } from "#domain/input/paging.ts";
import { AnswerRoom } from "#lambdas/platform/http/answer-room.ts";
import { decodeCursor, encodeCursor } from "#lambdas/platform/http/cursor.ts";
import { type Item, type Key, type Query, queryItems } from "./dynamo.ts";

export function ownerKey(
  owner: string,
  kind: string,
  { created_at, id }: { created_at: string; id: string },
): Key {
  return { pk: ownedBy(owner, kind).partition, sk: `${created_at}#${id}` };
}

/** A member's items of one kind, newest first. */
export function ownedBy(owner: string, kind: string): Query {
  return { index: "byOwner", partition: `OWNER#${owner}#${kind}`, descending: true };
}

const positionSchema = z.string().min(1).max(200);

/** Where a descending query goes on from. */
export function afterCursor(cursor: PageQuery["cursor"]): Query["sortKey"] {
  return cursor ? { below: decodeCursor(cursor, positionSchema) } : undefined;
}

/**
 * One page of a descending index query, such as `ownedBy`. It ends early where the answer would be
 * too large. `read` returns null to filter an item out.
 */
export async function ownedPage<Value>(
  query: Query,
  { limit, cursor }: PageQuery,
  read: (item: Item) => Value | null,
): Promise<Page<Value>> {
  const sortKey = afterCursor(cursor);
  const items: Value[] = [];
  const room = new AnswerRoom();
  let position: unknown;
  for await (const item of queryItems({ ...query, sortKey, pageSize: Math.max(limit + 1, 25) })) {
    const value = read(item);
    if (value === null) continue;
    if (items.length === limit || !room.takes(value))
      return { items, next_cursor: encodeCursor(position) };
    items.push(value);
    position = item[TABLE.indexes[query.index ?? "byOwner"].sortKey];
  }
  return { items, next_cursor: null };
}
