import { TIER_RULES } from "#domain/billing/tiers.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { isSearchable } from "#domain/listings/views.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";

/** When the listing's days on the home page end, if it has had any. */
export function featuringNote(listing: Listing, now = new Date()): string | null {
  const { featured_until: until, tier } = listing;
  if (!until) return null;
  const date = formatNzDate(until);
  if (Date.parse(until) <= now.getTime()) return `Its time on the home page ended on ${date}`;
  if (!isSearchable(listing))
    return `Off the home page while ${listing.moderation ? "hidden" : "not for sale"}. Its days end on ${date}`;
  return `${tier === "platinum" ? "Featured" : "Highlighted"} on the home page until ${date}`;
}

/** What deleting the listing throws away that was paid for. */
export function upgradeLoss(listing: Listing, now = new Date()): string | null {
  const { featured_until: until, tier, is_demo } = listing;
  if (tier === "free" || is_demo) return null;
  const days =
    until && Date.parse(until) > now.getTime()
      ? `, with its place on the home page until ${formatNzDate(until)}`
      : "";
  return `You will lose its ${TIER_RULES[tier].label} upgrade${days}. That is not refunded, and cannot move to another listing.`;
}
