import type { Page } from "#domain/input/paging.ts";
import { LIMITS } from "#domain/limits.ts";
import { encodeCursor } from "./cursor.ts";

/** For the headers, the fields beside the list, and small additions to each of its items. */
const SPARE_BYTES = 64 * 1024;

/** Counts a list's items against Lambda's limit on an answer. */
export class AnswerRoom {
  #bytesLeft = LIMITS.payloadBytes - SPARE_BYTES;

  /** False for the first item that does not fit, and for all after it. */
  takes(item: unknown): boolean {
    // Lambda counts the body as a string inside JSON, where its quote marks are escaped again.
    this.#bytesLeft -= Buffer.byteLength(JSON.stringify(JSON.stringify(item)));
    return this.#bytesLeft >= 0;
  }
}

/** As many of `items` as fit. They were read from `source`, whose entries give their positions. */
export function fittingPage<Item extends { id: string }>(
  items: Item[],
  source: Page<{ id: string; position: unknown }>,
): Page<Item> {
  const room = new AnswerRoom();
  const fitting = items.filter((item) => room.takes(item));
  if (fitting.length === items.length) return { items, next_cursor: source.next_cursor };
  const last = source.items.find(({ id }) => id === fitting.at(-1)?.id);
  return { items: fitting, next_cursor: encodeCursor(last?.position) };
}
