import type { Listing } from "#domain/listings/listing.ts";
import { isHeld, isPublicStatus } from "#domain/listings/views.ts";

/** For a listing that has `moderation`. */
export function hiddenLabel(listing: Pick<Listing, "moderation">): string {
  return isHeld(listing) ? "Awaiting review" : "Taken down";
}

/** What to tell a seller who has saved a listing for buyers to see, if they cannot see it. */
export function hiddenWarning(listing: Pick<Listing, "moderation" | "status">): string | null {
  if (!listing.moderation || !isPublicStatus(listing.status)) return null;
  return isHeld(listing)
    ? `Awaiting review: buyers cannot see it until an administrator has looked at it. ${listing.moderation.reason}`
    : "Taken down: buyers still cannot see it. Only an administrator can restore it.";
}
