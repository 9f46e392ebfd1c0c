/** With fewer prices than this, nothing is known about a neighbourhood. */
export const FEWEST_NEIGHBOURS = 5;
const SUSPECT_SHARE = 0.4;

/** The neighbours' median, if a price is far below it. Copies of one listing count as one price. */
export function medianFarAbove(price: number, neighbours: number[]): number | null {
  if (neighbours.length < FEWEST_NEIGHBOURS) return null;
  const prices = [...new Set(neighbours)].sort((a, b) => a - b);
  const median = prices[Math.floor(prices.length / 2)] ?? 0;
  return price < median * SUSPECT_SHARE ? median : null;
}
