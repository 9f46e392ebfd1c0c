import { LRUCache } from "lru-cache";
import { type Listing, type ListingCard, listingCardSchema } from "#domain/listings/listing.ts";
import { isSearchable, toListingCard } from "#domain/listings/views.ts";
import {
  changeKey,
  type ListingRecord,
  listingKey,
  listingRecords,
} from "#lambdas/listings/store.ts";
import { compiled } from "#lambdas/platform/runtime/compiled.ts";
import { getItems } from "#lambdas/platform/table/dynamo.ts";

/** One revision of a listing. `card` is null where search must not show it. */
export type StoredCard = { id: string; changed_at: string; card: ListingCard | null };

/** Tiers and recency put the same homes at the top of many searches. */
const recent = new LRUCache<string, StoredCard>({ max: 2000 });

/** Parsing gives every card the same layout in V8, which makes each later answer quicker to write. */
function uniformCard(listing: Listing): ListingCard {
  return compiled(listingCardSchema).parse(toListingCard(listing));
}

export function rememberCard({ id, changed_at, listing }: ListingRecord): StoredCard {
  const card = listing && isSearchable(listing) ? uniformCard(listing) : null;
  const stored = { id, changed_at, card };
  recent.set(id, stored);
  return stored;
}

async function areUnchanged(cards: StoredCard[]): Promise<boolean> {
  const keys = cards.map(({ id }) => listingKey(id));
  const items = await getItems(keys, { attributes: ["change_sk"] });
  const stored = new Set(items.map(({ change_sk }) => change_sk));
  return cards.every((card) => stored.has(changeKey(card)));
}

/**
 * The table is asked every time. But where a whole page has been read before, it is asked only for
 * the times of change, which costs the same units and saves sending and parsing the listings.
 */
export async function readStoredCards(ids: string[]): Promise<StoredCard[]> {
  const known = ids.flatMap((id) => recent.get(id) ?? []);
  if (known.length === ids.length && (await areUnchanged(known))) return known;
  return (await listingRecords.getMany(ids.map(listingKey))).map(rememberCard);
}
