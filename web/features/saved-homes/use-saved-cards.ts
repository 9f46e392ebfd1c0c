import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { LIMITS } from "#domain/limits.ts";
import type { Heart, SavedHome } from "#domain/saved/homes.ts";
import { api } from "#web/shared/api/api.ts";

/** Null for a home that is no longer listed. */
type Cards = Map<string, SavedHome | null>;

async function fetchCards(all: Heart[], signal: AbortSignal): Promise<Cards> {
  const cards: Cards = new Map(all.map(({ id }) => [id, null]));
  for (let from = 0; from < all.length; from += LIMITS.pageSize) {
    const hearts = all.slice(from, from + LIMITS.pageSize);
    const { items } = await api("POST /api/saved-homes", { body: { hearts }, signal });
    for (const card of items) cards.set(card.id, card);
  }
  return cards;
}

export function useSavedCards(hearts: Heart[]): UseQueryResult<Cards> {
  return useQuery({
    queryKey: ["saved-cards", hearts],
    queryFn: ({ signal }) => fetchCards(hearts, signal),
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
}
