import { z } from "zod";
import type { Sort } from "#domain/search/filters.ts";
import { decodeCursor, encodeCursor } from "#lambdas/platform/http/cursor.ts";
import type { Position } from "./engine/order.ts";

const LATEST_TIME = Date.UTC(9999, 0);

const schemaFor = (sort: Sort) =>
  z.tuple([
    z.literal(sort),
    z.number(),
    z.int().min(0).max(9),
    z.int().min(0).max(LATEST_TIME),
    z.string().max(200),
  ]);

const SCHEMAS = {
  featured: schemaFor("featured"),
  newest: schemaFor("newest"),
  price_asc: schemaFor("price_asc"),
  price_desc: schemaFor("price_desc"),
};

/** A cursor holds a place in the order, so it stays valid after edits, deletions and rebuilds. */
export function toSearchCursor(sort: Sort, { score, rank, listedAt, id }: Position): string {
  return encodeCursor([sort, score, rank, listedAt, id]);
}

/** A cursor from another sort is refused. */
export function fromSearchCursor(sort: Sort, cursor: string): Position {
  const [, score, rank, listedAt, id] = decodeCursor(cursor, SCHEMAS[sort]);
  return { score, rank, listedAt, id };
}
