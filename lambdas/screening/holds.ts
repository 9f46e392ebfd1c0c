import type { Listing } from "#domain/listings/listing.ts";
import { isHeld } from "#domain/listings/views.ts";
import { holdReason, type Signal } from "#domain/trust/signals.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

export const HOLDS_SUSPECTS = environment.REVIEW === "hold";

/** The listing, held or not as these signals call for. Its argument where nothing changes. */
export function withHold(listing: Listing, signals: Signal[]): Listing {
  const { moderation } = listing;
  if (moderation && !isHeld(listing)) return listing;
  const reason = HOLDS_SUSPECTS ? holdReason(signals) : "";
  if (reason === (moderation?.reason ?? "")) return listing;
  const at = moderation?.at ?? new Date().toISOString();
  return { ...listing, moderation: reason ? { reason, at, held: true } : null };
}
