import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { LIMITS } from "#domain/limits.ts";
import type { SavedHome, SavedHomeCard } from "#domain/saved/homes.ts";
import { api } from "#web/shared/api/api.ts";

/** Null for a home that is no longer listed. */
type Cards = Map<string, SavedHomeCard | null>;

async function fetchCards(all: SavedHome[], signal: AbortSignal): Promise<Cards> {
  const cards: Cards = new Map(all.map(({ id }) => [id, null]));
  for (let from = 0; from < all.length; from += LIMITS.pageSize) {
    const savedHomes = all.slice(from, from + LIMITS.pageSize);
    const { items } = await api("POST /api/saved-homes", { body: { hearts: savedHomes }, signal });
    for (const card of items) cards.set(card.id, card);
  }
  return cards;
}

export function useSavedCards(savedHomes: SavedHome[]): UseQueryResult<Cards> {
  return useQuery({
    queryKey: ["saved-cards", savedHomes],
    queryFn: ({ signal }) => fetchCards(savedHomes, signal),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}
