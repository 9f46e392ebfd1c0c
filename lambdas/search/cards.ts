import type { ListingCard } from "#domain/listings/listing.ts";
import { toListingCard } from "#domain/listings/public-views.ts";
import { isSearchable } from "#domain/listings/views.ts";
import { type ListingRecord, listingKey, listingRecords } from "#lambdas/listings/store.ts";
import { applyRecord, readRecords } from "./changes.ts";
import type { Catalogue } from "./engine/catalogue.ts";

const MOST_ROUNDS = 8;

/**
 * Runs `find`, and reads the cards of its hits from the table. The catalogue can be a few seconds
 * behind the table. If a hit has changed since the catalogue saw it, the catalogue is corrected and
 * `find` runs again, so that the cards, their order and the total are all up to date.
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
    const unread = matched.filter(({ id }) => !records.has(id)).map(({ id }) => listingKey(id));
    for (const record of await listingRecords.getMany(unread)) records.set(record.id, record);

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
