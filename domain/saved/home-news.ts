import { z } from "zod";
import { CLOSING_EVENT_ID, comingEvents, type ListingEvent } from "#domain/listings/events.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { isPublic } from "#domain/listings/views.ts";
import { isLeap } from "#domain/prices/doubtful.ts";
import { currentPrice } from "#domain/prices/history.ts";
import type { SavedHome } from "./homes.ts";

/** Keeps 500 homes within one item. A later open home is told of once it is among the next ten. */
const OPEN_HOMES_KNOWN = 10;

/** What a member already knows of a saved home. It holds only what any buyer could see. */
export const knownHomeSchema = z.object({
  id: z.string(),
  saved_at: z.string(),
  /** The lowest that they have known, so that a price which goes up and comes back is no drop. */
  price: z.number().nullable(),
  /** Start times, in milliseconds. An import or an edit may give the same open home a new id. */
  open_homes: z.array(z.number()),
  closes_at: z.number().nullable(),
  is_sold: z.boolean(),
});
export type KnownHome = z.infer<typeof knownHomeSchema>;

export type HomeNews = { isSold: boolean; reducedFrom: number | null; events: ListingEvent[] };

function startOf({ start }: ListingEvent): number {
  return Date.parse(start);
}

/** The price to compare with. A mistyped figure that has since left the history is forgotten. */
function priceToBeat({ price }: KnownHome, listing: Listing): number | null {
  const current = currentPrice(listing);
  if (price === null || current === null) return price;
  const wasSlip =
    isLeap(price, current) && listing.price_history.every((step) => step.price !== price);
  return wasSlip ? null : price;
}

/** A home that is off the site has no news, because the reason is its seller's own business. */
export function catchUp(
  known: KnownHome,
  listing: Listing | undefined,
  now = new Date(),
): { known: KnownHome; news: HomeNews | null } {
  if (!listing || !isPublic(listing) || listing.is_demo) return { known, news: null };
  const coming = comingEvents(listing, now).toSorted((a, b) => startOf(a) - startOf(b));
  const closing = coming.find(({ id }) => id === CLOSING_EVENT_ID);
  const openHomes = coming.filter((event) => event !== closing).slice(0, OPEN_HOMES_KNOWN);
  const price = currentPrice(listing);
  const is_sold = listing.status === "sold";

  const lowest = priceToBeat(known, listing);
  const isDrop = !is_sold && price !== null && lowest !== null && price < lowest;
  const news: HomeNews = {
    isSold: is_sold && !known.is_sold,
    reducedFrom: isDrop ? lowest : null,
    events: [
      ...openHomes.filter((event) => !known.open_homes.includes(startOf(event))),
      ...(closing && startOf(closing) !== known.closes_at ? [closing] : []),
    ],
  };
  // What a seller takes away stays known, so that putting it back is no news.
  const stillToCome = known.open_homes.filter((start) => start > now.getTime());
  return {
    news: news.isSold || isDrop || news.events.length > 0 ? news : null,
    known: {
      ...known,
      price: isDrop ? price : (lowest ?? price),
      open_homes: [...new Set([...openHomes.map(startOf), ...stillToCome])].slice(
        0,
        OPEN_HOMES_KNOWN,
      ),
      closes_at: closing ? startOf(closing) : known.closes_at,
      is_sold,
    },
  };
}

/** A home as it stands when a member starts to follow it. */
export function firstKnown(
  { id, saved_at }: Pick<SavedHome, "id" | "saved_at">,
  listing: Listing | undefined,
): KnownHome {
  const nothing = { id, saved_at, price: null, open_homes: [], closes_at: null, is_sold: false };
  return catchUp(nothing, listing).known;
}
