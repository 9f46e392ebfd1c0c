import { SMALLEST_HOUSE_PRICE } from "./price.ts";

/** More than almost any home in New Zealand has sold for. */
const LARGEST_HOUSE_PRICE = 50_000_000;
/** A rise by a half, or a fall by a third. */
const LEAP = 1.5;

export function isUnlikelyPrice(price: number): boolean {
  return price < SMALLEST_HOUSE_PRICE || price > LARGEST_HOUSE_PRICE;
}

/** Whether a change of price is more likely to be a slip of the finger than a decision. */
export function isLeap(from: number, to: number): boolean {
  return Math.max(from, to) >= LEAP * Math.min(from, to);
}
