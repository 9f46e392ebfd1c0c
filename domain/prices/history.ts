import type { Listing } from "#domain/listings/listing.ts";

// The history holds only figures that buyers could read, and is emptied when the price is hidden.
// So nothing worked out here can reveal a hidden price, or a change in one.

type History = Pick<Listing, "price_history">;

export function currentPrice({ price_history }: History): number | null {
  return price_history.at(-1)?.price ?? null;
}

export function priceAt({ price_history }: History, time: string): number | null {
  return price_history.findLast(({ at }) => at <= time)?.price ?? null;
}

/** Whether the price is below every other that has been asked since `time`. */
export function isLowestSince({ price_history }: History, time: string): boolean {
  const first = price_history.findLastIndex(({ at }) => at <= time);
  const [latest, ...earlier] = price_history.slice(Math.max(first, 0)).reverse();
  return latest !== undefined && earlier.every(({ price }) => price > latest.price);
}
