import type { Listing } from "#domain/listings/listing.ts";
import { isPublic, toListingCard } from "#domain/listings/views.ts";
import { currentPrice, priceAt } from "#domain/prices/history.ts";
import type { Heart, SavedHome } from "#domain/saved/homes.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListings } from "#lambdas/listings/store.ts";

function toSavedHome(listing: Listing, { saved_at }: Heart): SavedHome {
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

export async function publicListingsOf(hearts: Heart[]): Promise<Map<string, Listing>> {
  const listings = await findListings(hearts.map(({ id }) => id));
  return new Map(listings.filter(isPublic).map((listing) => [listing.id, listing]));
}

/** Deleted, withdrawn and taken-down homes are all just `unlisted`: the reason is the seller's. */
export async function cardsOf(hearts: Heart[]): Promise<{ items: SavedHome[]; unlisted: Heart[] }> {
  const listings = await publicListingsOf(hearts);
  return {
    items: hearts.flatMap((heart) => {
      const listing = listings.get(heart.id);
      return listing ? toSavedHome(listing, heart) : [];
    }),
    unlisted: hearts.filter(({ id }) => !listings.has(id)),
  };
}

export const getSavedHomes: Handler<"POST /api/saved-homes"> = ({ body }) => cardsOf(body.hearts);
