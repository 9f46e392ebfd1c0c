import type { Listing } from "#domain/listings/listing.ts";
import { catchUp, firstKnown, type HomeNews, type KnownHome } from "#domain/saved/home-news.ts";
import type { SavedHome } from "#domain/saved/homes.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { savedHomesOf } from "#lambdas/saved-homes/store.ts";
import { type Watchlist, watchlistKey, watchlists } from "./store.ts";

export type SavedHomeNews = HomeNews & { listing: Listing };

/**
 * Pairs each saved home with what is known of it, and reads the listings of those that have changed
 * or are not yet known. A home that was removed and saved again starts afresh.
 */
async function readSavedHomes(
  { user_id, known_homes }: Watchlist,
  changedIds: ReadonlySet<string>,
): Promise<{ known: KnownHome; listing?: Listing }[]> {
  const savedHomes = await savedHomesOf(user_id);
  const byId = new Map(known_homes?.map((known) => [known.id, known]));
  const knownOf = ({ id, saved_at }: SavedHome): KnownHome | undefined =>
    byId.get(id)?.saved_at === saved_at ? byId.get(id) : undefined;
  const wanted = savedHomes.filter((home) => changedIds.has(home.id) || !knownOf(home));
  const found = await findListings(
    wanted.map(({ id }) => id),
    { consistent: true },
  );
  const listings = new Map(found.map((listing) => [listing.id, listing]));
  return savedHomes.map((home) => {
    const listing = listings.get(home.id);
    return { known: knownOf(home) ?? firstKnown(home, listing), listing };
  });
}

/** Follows every saved home. One that is not yet followed has news only from now on. */
export async function followingHomes(list: Watchlist): Promise<Watchlist> {
  const homes = await readSavedHomes(list, new Set());
  return { ...list, known_homes: homes.map(({ known }) => known) };
}

/** Call this after a save, so that a change before the next morning counts as news. */
export async function followNewSaves(memberId: string): Promise<void> {
  await watchlists.update(watchlistKey(memberId), (list) =>
    list?.known_homes ? followingHomes(list) : list,
  );
}

/** The news of a member's saved homes, and their watchlist once they have been told it. */
export async function readHomeNews(
  list: Watchlist,
  changedIds: ReadonlySet<string>,
): Promise<{ list: Watchlist; news: SavedHomeNews[] }> {
  if (!list.known_homes) return { list, news: [] };
  const homes = (await readSavedHomes(list, changedIds)).map(({ known, listing }) => ({
    listing,
    ...catchUp(known, listing),
  }));
  return {
    list: { ...list, known_homes: homes.map(({ known }) => known) },
    news: homes.flatMap(({ listing, news }) => (listing && news ? { ...news, listing } : [])),
  };
}
