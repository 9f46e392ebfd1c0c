import { DAY_MS } from "./duration.ts";
import { LIMITS } from "./limits.ts";
import type { Listing } from "./listing.ts";

export const STALE_ACTIONS = ["ask", "withdraw"] as const;
export type StaleAction = (typeof STALE_ACTIONS)[number];

/** What is due for a home on the market. A paid spell on the home page runs its course first. */
export function staleAction(
  listing: Pick<Listing, "updated_at" | "is_demo" | "featured_until">,
  now: string,
): StaleAction | null {
  const days = (Date.parse(now) - Date.parse(listing.updated_at)) / DAY_MS;
  if (listing.is_demo || days < LIMITS.staleAskDays) return null;
  const isFeatured = listing.featured_until !== null && listing.featured_until > now;
  return days >= LIMITS.staleWithdrawDays && !isFeatured ? "withdraw" : "ask";
}

export const STALE_STATES = ["waiting", "withdrawn", "confirmed", "closed"] as const;
export type StaleState = (typeof STALE_STATES)[number];

/**
 * Where a home stands since its seller was written to. A stale home is withdrawn without moving
 * `updated_at`, which tells that apart from the seller's own doing. A link leaves `closed` alone.
 */
export function staleState(listing: Listing, writtenAt: string): StaleState {
  const isUntouched = listing.updated_at < writtenAt;
  if (listing.moderation) return "closed";
  if (listing.status === "for_sale") return isUntouched ? "waiting" : "confirmed";
  return listing.status === "withdrawn" && isUntouched ? "withdrawn" : "closed";
}
