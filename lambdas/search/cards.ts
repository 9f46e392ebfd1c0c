import type { ListingCard } from "#domain/listings/listing.ts";
import { comingOpenHomes } from "#domain/listings/views.ts";
import { applyRecord, readRecords } from "./changes.ts";
import type { Catalogue } from "./engine/catalogue.ts";
import { readStoredCards, rememberCard, type StoredCard } from "./stored-cards.ts";

const MOST_ROUNDS = 8;

/** A remembered card can outlive its open homes. Nothing else on it goes by the clock. */
function asAt(now: Date, card: ListingCard): ListingCard {
  const open_homes = comingOpenHomes(card.open_homes, now);
  return open_homes.length === card.open_homes.length ? card : { ...card, open_homes };
}

/**
 * Runs `find` and reads its hits' cards. A card is answered only if it is the very revision that
 * the catalogue matched. Any other is read again consistently and put into the catalogue, and
 * `find` runs afresh, so the order and the total are mended too.
 */
export async function withCards<Found extends { hits: { id: string }[] }>(
  catalogue: Catalogue,
  find: () => Found,
): Promise<Found & { cards: ListingCard[] }> {
  const read = new Map<string, StoredCard>();
  for (let round = 1; ; round++) {
    const found = find();
    // Noted now: another request may move the catalogue on while this one waits for the table.
    const matched = found.hits.map(({ id }) => ({ id, changedAt: catalogue.changedAt(id) }));
    const unread = matched.filter(({ id }) => !read.has(id)).map(({ id }) => id);
    for (const stored of await readStoredCards(unread)) read.set(stored.id, stored);

    const now = new Date();
    const cards: ListingCard[] = [];
    const stale: string[] = [];
    for (const { id, changedAt } of matched) {
      const { card, changed_at = "" } = read.get(id) ?? {};
      if (card && Date.parse(changed_at) === changedAt) cards.push(asAt(now, card));
      else stale.push(id);
    }
    // Amid a flood of changes, a short page is better than a wrong one.
    if (stale.length === 0 || round === MOST_ROUNDS) return { cards, ...found };

    for await (const record of readRecords(stale)) {
      read.set(record.id, rememberCard(record));
      applyRecord(catalogue, record);
    }
  }
}
