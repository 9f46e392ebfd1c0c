import type { ListingCard } from "#domain/listing.ts";
import { isSearchable, toListingCard } from "#domain/listing-views.ts";
import type { ListingRecord } from "#lambdas/listings/store.ts";
import { applyRecord, readRecords } from "./changes.ts";
import type { Catalogue } from "./engine/catalogue.ts";
import { readPageRecords } from "./page-records.ts";

const MOST_ROUNDS = 8;

/**
 * Runs `find` and reads its hits' cards. A card is answered only if it is the very revision that
 * the catalogue matched. Any other is read again consistently and put into the catalogue, and
 * `find` runs afresh, so the order and the total are mended too.
 */
export async function withCards<Found extends { hits: { id: string }[] }>(
  catalogue: Catalogue,
  find: () => Found,
): Promise<Found & { cards: ListingCard[] }> {
  const records = new Map<string, ListingRecord>();
  for (let round = 1; ; round++) {
    const found = find();
    // Noted now: another request may move the catalogue on while this one waits for the table.
    const matched = found.hits.map(({ id }) => ({ id, changedAt: catalogue.changedAt(id) }));
    const unread = matched.filter(({ id }) => !records.has(id)).map(({ id }) => id);
    for (const record of await readPageRecords(unread)) records.set(record.id, record);

    const now = new Date();
    const cards: ListingCard[] = [];
    const stale: string[] = [];
    for (const { id, changedAt } of matched) {
      const { listing, changed_at = "" } = records.get(id) ?? {};
      if (listing && isSearchable(listing) && Date.parse(changed_at) === changedAt) {
        cards.push(toListingCard(listing, now));
      } else {
        stale.push(id);
      }
    }
    // Amid a flood of changes, a short page is better than a wrong one.
    if (stale.length === 0 || round === MOST_ROUNDS) return { ...found, cards };

    for await (const record of readRecords(stale)) {
      records.set(record.id, record);
      applyRecord(catalogue, record);
    }
  }
}
