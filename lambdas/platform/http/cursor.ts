import { createHash } from "node:crypto";
import { z } from "zod";
import { INVALID_CURSOR, type Page, type PageQuery } from "#domain/input/paging.ts";
import { Problem } from "./problem.ts";

// The checksum catches a mangled cursor. It need not be secret: a cursor holds only a position,
// and what may be read is decided without it.
function seal(json: string): string {
  const checksum = createHash("sha256").update(json).digest("base64url").slice(0, 8);
  return `${Buffer.from(json).toString("base64url")}.${checksum}`;
}

export function encodeCursor(position: unknown): string {
  return seal(JSON.stringify(position));
}

export function decodeCursor<Position>(cursor: string, schema: z.ZodType<Position>): Position {
  const json = Buffer.from(cursor.split(".")[0] ?? "", "base64url").toString();
  try {
    if (seal(json) === cursor) return schema.parse(JSON.parse(json));
  } catch {
    // Refused below, like a wrong checksum.
  }
  throw new Problem(400, INVALID_CURSOR);
}

/** One page of a list that is held whole, from its highest position down. */
export function newestFirst<Item>(
  all: Item[],
  positionOf: (item: Item) => string,
  { limit, cursor }: PageQuery,
): Page<Item> {
  const after = cursor && decodeCursor(cursor, z.string());
  const rest = all
    .filter((item) => !after || positionOf(item) < after)
    .sort((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  return { items: rest.slice(0, limit), next_cursor: last ? encodeCursor(positionOf(last)) : null };
}
