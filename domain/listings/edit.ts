import { LIMITS } from "#domain/limits.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { advertisedPrice } from "#domain/prices/price.ts";
import { blankListing, type Origin } from "./blank.ts";
import type { ListingFields, NewListing } from "./input.ts";
import type { Listing, OpenHome } from "./listing.ts";
import { placeEdit } from "./placement.ts";
import { addressTitle } from "./text.ts";
import { isPublic } from "./views.ts";

type Changes = Partial<ListingFields & Pick<Listing, "place_id">>;

const ADDRESS = ["suburb", "city", "region", "postcode", "lat", "lng", "place_id"] as const;

export function createListing(
  origin: Origin,
  fields: NewListing,
  now: string,
  gazetteer?: Gazetteer,
): Listing {
  return editListing(blankListing(origin, now), fields, now, gazetteer);
}

/**
 * Applies a seller's edit, and brings all that derives from it up to date. An edit that may change
 * the address needs the site's current gazetteer.
 */
export function editListing(
  before: Listing,
  changes: Changes,
  now: string,
  gazetteer: Gazetteer = builtInGazetteer(),
): Listing {
  const given: Changes = Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  );
  const after: Listing = {
    ...before,
    ...given,
    open_homes: given.open_homes ? toOpenHomes(given.open_homes) : before.open_homes,
  };
  const isReaddressed = ADDRESS.some((name) => after[name] !== before[name]);
  return {
    ...after,
    title: after.title === addressTitle(before) ? addressTitle(after) : after.title,
    ...saleMethod(before, after),
    ...(isReaddressed && placeEdit(before, after, gazetteer, { givesRegion: "region" in given })),
    price_history: priceHistory(before, after, now),
    listed_at: before.listed_at ?? (after.status === "for_sale" ? now : null),
    version: before.version + 1,
    updated_at: now,
  };
}

/**
 * Sorts by time and drops repeated starts. The id comes from the start time, so it survives an edit
 * and a calendar does not add the event twice.
 */
function toOpenHomes(given: ListingFields["open_homes"]): OpenHome[] {
  const byStart = new Map(given.map(({ start_time, end_time }) => [start_time, end_time ?? null]));
  return [...byStart]
    .map(([start_time, end_time]) => ({
      id: Date.parse(start_time).toString(36),
      start_time,
      end_time,
    }))
    .sort((a, b) => a.start_time.localeCompare(b.start_time));
}

/** `auction` and `sale_method` say the same thing, so a change to one updates the other. */
function saleMethod(before: Listing, after: Listing): Pick<Listing, "auction" | "sale_method"> {
  const { auction, sale_method } = after;
  if (sale_method !== before.sale_method)
    return { sale_method, auction: sale_method === "auction" };
  if (auction !== before.auction) return { auction, sale_method: auction ? "auction" : null };
  return { auction, sale_method };
}

/** Records only figures that buyers could read at the time. */
function priceHistory(before: Listing, after: Listing, now: string): Listing["price_history"] {
  const price = advertisedPrice(after);
  // Hiding the price clears the history, because a past figure could give the hidden one away.
  if (price === null) return [];
  const isNewlyHidden = !before.price_text && after.price !== null && after.price !== price;
  const history = isNewlyHidden ? [] : after.price_history;
  if (!isPublic(after) || history.at(-1)?.price === price) return history;
  return [...history, { price, at: now }].slice(-LIMITS.priceHistory);
}
