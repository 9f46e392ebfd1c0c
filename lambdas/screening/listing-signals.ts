import type { Listing } from "#domain/listings/listing.ts";
import { searchPrice } from "#domain/prices/price.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { medianFarAbove } from "#domain/trust/low-price.ts";
import { moneyUpFront } from "#domain/trust/money-up-front.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import type { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { neighbourPrices } from "#lambdas/search/engine/neighbours.ts";

const MOST_QUOTED = 300;
const ALONE = { is_suspect: true, other_property_id: null };

export function moneySignals({ title, price_text, description, highlights }: Listing): Signal[] {
  const sentence = moneyUpFront([title, price_text, description, ...highlights]);
  if (!sentence) return [];
  const detail = `“${sentence.slice(0, MOST_QUOTED)}”`;
  return [{ id: `money ${derivedId(sentence)}`, reason: "money_up_front", detail, ...ALONE }];
}

/** Leasehold homes really do sell for a fraction of their neighbours' prices. */
export function comparablePrice(listing: Listing): number | undefined {
  return listing.tenure === "leasehold" ? undefined : searchPrice(listing)?.max;
}

export function priceSignals(listing: Listing, catalogue: Catalogue): Signal[] {
  const price = comparablePrice(listing);
  if (price === undefined) return [];
  const neighbours = neighbourPrices(catalogue, listing);
  const median = medianFarAbove(price, neighbours);
  if (median === null) return [];
  const detail = `It asks at most ${formatDollars(price)}. The middle price of ${neighbours.length} similar homes nearby is ${formatDollars(median)}.`;
  // A cleared price stays cleared through small changes, but not once it has about halved.
  return [{ id: `price ${Math.floor(Math.log2(price))}`, reason: "low_price", detail, ...ALONE }];
}
