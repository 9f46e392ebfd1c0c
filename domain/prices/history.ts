import { LIMITS } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { isLeap, isUnlikelyPrice } from "./doubtful.ts";

// The history holds only figures that buyers could read, and is emptied when they can read none.
// So nothing worked out here can reveal a hidden price, or a change in one.

type History = Pick<Listing, "price_history">;
type Steps = Listing["price_history"];

const TIME_TO_CORRECT_MS = HOUR_MS;

/** Whether the last step was a mistyped figure that `price` puts right. */
function isSlip(steps: Steps, price: number): boolean {
  const [last, earlier] = steps.toReversed();
  if (!last) return false;
  if (isUnlikelyPrice(last.price) && !isUnlikelyPrice(price)) return true;
  return !!earlier && isLeap(earlier.price, last.price) && !isLeap(earlier.price, price);
}

/** Records a price. A change that is undone, or a slip that is corrected, in time leaves no step. */
export function withPrice(steps: Steps, price: number, now: string): Steps {
  if (steps.at(-1)?.price === price) return steps;
  const since = isoAfter(-TIME_TO_CORRECT_MS, now);
  const settled = steps.findLastIndex(({ at }) => at <= since);
  const returnedTo = steps.findIndex((step, index) => index >= settled && step.price === price);
  if (returnedTo >= 0) return steps.slice(0, returnedTo + 1);
  const kept = settled < steps.length - 1 && isSlip(steps, price) ? steps.slice(0, -1) : steps;
  return [...kept, { price, at: now }].slice(-LIMITS.priceHistory);
}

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
