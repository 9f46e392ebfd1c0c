import { expect, vi } from "vitest";
import { toSearchParams } from "#domain/search/url.ts";
import { ok } from "./http.ts";

export async function search(caller, query) {
  return ok(await caller.get(`/api/properties?${toSearchParams(query)}`));
}

export const idsOf = (items) => items.map(({ id }) => id);

/** Waits for a search to answer exactly these ids, and their count as its total. */
export function untilFound(caller, query, ids) {
  return vi.waitFor(
    async () => {
      const { items, total } = await search(caller, { ...query, limit: 100 });
      expect([idsOf(items).sort(), total]).toEqual([ids.toSorted(), ids.length]);
    },
    { timeout: 30_000, interval: 100 },
  );
}

export async function everyPage(caller, query) {
  const pages = [await search(caller, query)];
  while (pages.at(-1).next_cursor) {
    pages.push(await search(caller, { ...query, cursor: pages.at(-1).next_cursor }));
  }
  return pages;
}
