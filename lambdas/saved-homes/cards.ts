import type { Listing } from "#domain/listings/listing.ts";
import { toListingCard } from "#domain/listings/public-views.ts";
import { isPublic } from "#domain/listings/views.ts";
import { currentPrice, priceAt } from "#domain/prices/history.ts";
import type { SavedHome, SavedHomeCard } from "#domain/saved/homes.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListings } from "#lambdas/listings/store.ts";

function toSavedHomeCard(listing: Listing, { saved_at }: SavedHome): SavedHomeCard {
  const card = toListingCard(listing);
  // A browser's slow clock can put a save before the first price.
  const from = priceAt(listing, saved_at) ?? listing.price_history[0]?.price ?? null;
  const to = currentPrice(listing);
  return {
    ...card,
    open_homes: listing.status === "sold" ? [] : card.open_homes,
    saved_at,
    price_change: from !== null && to !== null && from !== to ? { from, to } : null,
  };
}

export async function publicListingsOf(savedHomes: SavedHome[]): Promise<Map<string, Listing>> {
  const listings = await findListings(savedHomes.map(({ id }) => id));
  return new Map(listings.filter(isPublic).map((listing) => [listing.id, listing]));
}

/** Deleted, withdrawn and taken-down homes are all just `unlisted`: the reason is the seller's. */
export async function cardsOf(
  savedHomes: SavedHome[],
): Promise<{ items: SavedHomeCard[]; unlisted: SavedHome[] }> {
  const listings = await publicListingsOf(savedHomes);
  return {
    items: savedHomes.flatMap((savedHome) => {
      const listing = listings.get(savedHome.id);
      return listing ? toSavedHomeCard(listing, savedHome) : [];
    }),
    unlisted: savedHomes.filter(({ id }) => !listings.has(id)),
  };
}

export const getSavedHomeCards: Handler<"POST /api/saved-homes"> = ({ body }) =>
  cardsOf(body.hearts);
