import { LIMITS } from "#domain/limits.ts";
import { SQM_PER_ACRE, SQM_PER_HECTARE } from "#domain/text/quantities.ts";
import type { Quantity, Unit } from "./tokens.ts";

/** What a quantity is worth in a slot, or null if it does not fit. */
type Slot = (quantity: Quantity) => number | null;

export const LEAST_PRICE = 10_000;
/** From here up, an "m" is metres and not millions. */
const LEAST_METRES = 40;
const SQM_PER: Partial<Record<Unit, number>> = {
  sqm: 1,
  hectare: SQM_PER_HECTARE,
  acre: SQM_PER_ACRE,
};

function plain(least: number, most: number): Slot {
  return ({ value, unit, isDollars }) =>
    !unit && !isDollars && value >= least && value <= most ? value : null;
}

/** With no unit, "800" and "1200" are thousands and "1.2" is millions. */
function dollarsPer({ value, unit, isDollars }: Quantity): number {
  if (unit === "thousand") return 1e3;
  if (unit === "million" || (unit === "m" && value < LEAST_METRES)) return 1e6;
  if (unit) return 0;
  if (value < 10) return isDollars || !Number.isInteger(value) ? 1e6 : 0;
  return value >= 100 && (value < 1000 || (value < 1900 && value % 50 === 0)) ? 1e3 : 1;
}

export function toPrice(quantity: Quantity): number | null {
  const price = Math.round(quantity.value * dollarsPer(quantity));
  return price >= LEAST_PRICE && price <= LIMITS.price ? price : null;
}

export function toArea({ value, unit, isDollars }: Quantity): number | null {
  const area = unit && !isDollars ? Math.floor(value * (SQM_PER[unit] ?? 0)) : 0;
  return area > 0 ? area : null;
}

const toMetres: Slot = ({ value, unit }) => (unit === "m" && value >= LEAST_METRES ? value : null);

export const SLOTS = new Map<string, Slot>([
  ["<any>", ({ value }) => value],
  ["<number>", plain(0, Infinity)],
  ["<count>", (quantity) => plain(0, LIMITS.rooms)(quantity) && Math.floor(quantity.value)],
  ["<year>", (quantity) => (Number.isInteger(quantity.value) ? plain(1000, 9999)(quantity) : null)],
  ["<price>", toPrice],
  ["<area>", toArea],
  ["<metres>", toMetres],
  /** An area beside a word such as "land", where "600" and "600m" can only be square metres. */
  [
    "<size>",
    (quantity) => toArea(quantity) ?? toMetres(quantity) ?? plain(LEAST_METRES, 9999)(quantity),
  ],
]);
