import type { Listing } from "#domain/listings/listing.ts";
import { isHeld, listedAt } from "#domain/listings/views.ts";

/** Since when its seller has been offering the home that it now describes. */
export function offeredSince(listing: Listing): string {
  return listing.offered_at ?? listedAt(listing);
}

function standing(listing: Listing): number {
  const checked = listing.address_checked_at ? 4 : 0;
  return checked + (listing.agency?.checked_at ? 2 : 0) + (isHeld(listing) ? 0 : 1);
}

/**
 * Whether `a` has a better claim to a home than `b`. A checked address comes first, then a checked
 * licence, then not being held, and only then being earlier.
 */
export function outranks(a: Listing, b: Listing): boolean {
  if (standing(a) !== standing(b)) return standing(a) > standing(b);
  return `${offeredSince(a)} ${a.id}` < `${offeredSince(b)} ${b.id}`;
}
