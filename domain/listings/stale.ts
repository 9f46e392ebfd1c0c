import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import type { Listing } from "./listing.ts";

export const STALE_ACTIONS = ["ask", "withdraw"] as const;
export type StaleAction = (typeof STALE_ACTIONS)[number];

type Aged = Pick<Listing, "updated_at" | "is_demo" | "featured_until">;

/** A paid spell on the home page runs its course first. */
export function withdrawalTime({ updated_at, featured_until }: Aged): string {
  const time = isoAfter(LIMITS.staleWithdrawDays * DAY_MS, updated_at);
  return featured_until && featured_until > time ? featured_until : time;
}

/** What is due for a home on the market. */
export function staleAction(listing: Aged, now: string): StaleAction | null {
  if (listing.is_demo || now < isoAfter(LIMITS.staleAskDays * DAY_MS, listing.updated_at))
    return null;
  return now < withdrawalTime(listing) ? "ask" : "withdraw";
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
