import { LIMITS } from "#domain/limits.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import type { Listing } from "./listing.ts";

export const STALE_ACTIONS = ["ask", "withdraw"] as const;
export type StaleAction = (typeof STALE_ACTIONS)[number];

type Aged = Pick<Listing, "updated_at" | "is_demo" | "featured_until">;

/** A home is not withdrawn before its paid time on the home page ends. */
export function withdrawalTime({ updated_at, featured_until }: Aged): string {
  const time = isoAfter(LIMITS.staleWithdrawDays * DAY_MS, updated_at);
  return featured_until && featured_until > time ? featured_until : time;
}

/** Whether it is time to ask the seller if a home is still for sale, or to withdraw it. */
export function staleAction(listing: Aged, now: string): StaleAction | null {
  if (listing.is_demo || now < isoAfter(LIMITS.staleAskDays * DAY_MS, listing.updated_at))
    return null;
  return now < withdrawalTime(listing) ? "ask" : "withdraw";
}

export const STALE_STATES = ["waiting", "withdrawn", "confirmed", "closed"] as const;
export type StaleState = (typeof STALE_STATES)[number];

/**
 * What has happened to a home since its seller was e-mailed. The job withdraws a home without
 * changing `updated_at`, which is how we know that the seller did not withdraw it. The e-mail's
 * link does nothing to a `closed` home.
 */
export function staleState(listing: Listing, writtenAt: string): StaleState {
  const isUntouched = listing.updated_at < writtenAt;
  if (listing.moderation) return "closed";
  if (listing.status === "for_sale") return isUntouched ? "waiting" : "confirmed";
  return listing.status === "withdrawn" && isUntouched ? "withdrawn" : "closed";
}
