import { TIER_RULES } from "#domain/billing/tiers.ts";
import { publicPrice } from "#domain/prices/price.ts";
import { DAY_MS, HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import type { Listing, ListingCard, OpenHome, PublicListing } from "./listing.ts";

type Visibility = Pick<Listing, "status" | "moderation">;
type Dates = Pick<Listing, "listed_at" | "created_at">;

const NEW_FOR_MS = 7 * DAY_MS;

/** Whether anyone but the owner may see it. */
export function isPublic({ status, moderation }: Visibility): boolean {
  return !moderation && status !== "draft" && status !== "withdrawn";
}

export function isSearchable({ status, moderation }: Visibility): boolean {
  return !moderation && status === "for_sale";
}

/** Taken down in its own right, and not just hidden along with its seller's account. */
export function isTakenDown({ moderation }: Pick<Listing, "moderation">): boolean {
  return moderation !== null && !moderation.with_account;
}

/** When the home first went on sale, or when its draft was made if it never has. */
export function listedAt({ listed_at, created_at }: Dates): string {
  return listed_at ?? created_at;
}

export function isNew(listing: Dates, now = new Date()): boolean {
  return now.getTime() - Date.parse(listedAt(listing)) < NEW_FOR_MS;
}

/** An open home with no stated end is taken to last an hour. */
export function openHomeEnd({ start_time, end_time }: OpenHome): string {
  return end_time ?? isoAfter(HOUR_MS, start_time);
}

export function comingOpenHomes(openHomes: OpenHome[], now = new Date()): OpenHome[] {
  return openHomes.filter((openHome) => Date.parse(openHomeEnd(openHome)) > now.getTime());
}

/** What a buyer may know: no hidden price, and only what the tier pays for. */
export function toPublicListing(listing: Listing, now = new Date()): PublicListing {
  const { show_price_guide, external_id, moderation, version, ...shown } = listing;
  const { photosShown, showsTour } = TIER_RULES[listing.tier];
  return {
    ...shown,
    ...publicPrice(listing),
    images: listing.images.slice(0, photosShown),
    tour_url: showsTour ? listing.tour_url : null,
    open_homes: comingOpenHomes(listing.open_homes, now),
  };
}

export function toListingCard(listing: Listing, now = new Date()): ListingCard {
  const {
    description,
    highlights,
    nearby_schools,
    price_history,
    rateable_value,
    annual_rates,
    annual_levy,
    video_url,
    tour_url,
    documents_url,
    images,
    ...card
  } = toPublicListing(listing, now);
  return { ...card, images: images.slice(0, 1), image_count: images.length };
}
