import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { typedNumber } from "./schemas.ts";

export const INVALID_CURSOR = "The cursor is not valid. Start again from the first page.";

/** The `limit` and `cursor` parameters of a list. */
export function pageQuery(defaultLimit: number) {
  return z.object({
    limit: typedNumber("limit", {
      min: 1,
      max: LIMITS.pageSize,
      whole: true,
      example: "12",
    }).default(defaultLimit),
    cursor: z.string(INVALID_CURSOR).max(1000, INVALID_CURSOR).optional(),
  });
}

export type PageQuery = z.output<ReturnType<typeof pageQuery>>;

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}

export type Page<Item> = { items: Item[]; next_cursor: string | null };
