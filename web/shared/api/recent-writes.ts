import type { Page } from "#domain/input/paging.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";

type Entry = { id: string; created_at: string };

/** The item that a write returned, and when. The item is null after a delete. */
export type Write<Item> = { id: string; item: Item | null; at: number };

/** A page of a list, and when it was asked for. */
export type TimedPage<Item> = Page<Item> & { askedAt: number };

/** Far longer than an index takes to show a write. */
const INDEX_LAG_MS = MINUTE_MS;

export async function timedPage<Item>(fetch: () => Promise<Page<Item>>): Promise<TimedPage<Item>> {
  const askedAt = Date.now();
  return { ...(await fetch()), askedAt };
}

function position({ created_at, id }: Entry): string {
  return `${created_at}#${id}`;
}

/**
 * A newest-first list as it will be once the index has caught up with `writes`. The caller
 * filters the result, since a write can move an item into a filter or out of it.
 */
export function withWrites<Item extends Entry>(
  pages: TimedPage<Item>[],
  writes: Write<Item>[],
  hasCaughtUp: (listed: Item, written: Item) => boolean = () => false,
): Item[] {
  const listed = pages.flatMap(({ items }) => items);
  const items = new Map(listed.map((item) => [item.id, item]));
  const since = Math.min(...pages.map(({ askedAt }) => askedAt)) - INDEX_LAG_MS;
  const last = listed.at(-1);
  const loadedTo = last && pages.at(-1)?.next_cursor ? position(last) : "";

  for (const { id, item } of writes.filter(({ at }) => at > since)) {
    const current = items.get(id);
    if (!item) items.delete(id);
    else if (current ? !hasCaughtUp(current, item) : position(item) > loadedTo) items.set(id, item);
  }
  return [...items.values()].sort((a, b) => (position(a) < position(b) ? 1 : -1));
}
