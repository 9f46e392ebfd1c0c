import { FILTER_LIST, type NamesWith, type SearchFilters } from "./filters.ts";

type NumberName = NamesWith<{ type: "number" }>;

/** `message` is for a search that has the two ends the wrong way round. */
type Range = { quantity: string; minimum: NumberName; maximum: NumberName; message: string };

const NUMBERS = FILTER_LIST.filter((filter) => filter.type === "number");

const RANGES: Range[] = NUMBERS.flatMap(({ name, bound, quantity }) => {
  const maximum = NUMBERS.find((other) => other.quantity === quantity && other.bound === "maximum");
  if (bound !== "minimum" || !maximum) return [];
  const message = `The minimum ${quantity} is above the maximum. Lower the minimum or raise the maximum.`;
  return [{ quantity, minimum: name, maximum: maximum.name, message }];
});

/** The ranges whose minimum is above their maximum. */
export function reversedRanges(filters: SearchFilters): Range[] {
  return RANGES.filter(
    ({ minimum, maximum }) => (filters[minimum] ?? -Infinity) > (filters[maximum] ?? Infinity),
  );
}

export function rangesAreInOrder(filters: SearchFilters): boolean {
  return reversedRanges(filters).length === 0;
}
