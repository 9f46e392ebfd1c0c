import type { Listing } from "./listing.ts";
import type { SaleMethod } from "./listing-options.ts";

/** "12 Rata Street, Ponsonby, Auckland". A town that is its own suburb is named once. */
export function addressOf(listing: Pick<Listing, "address_line1" | "suburb" | "city">): string {
  return [...new Set([listing.address_line1, listing.suburb, listing.city])].join(", ");
}

export function listingPath(id: string): string {
  return `/property/${encodeURIComponent(id)}`;
}

const CLOSINGS: Partial<Record<SaleMethod, string>> = {
  auction: "Auction",
  tender: "Tender closes",
  deadline: "Deadline sale closes",
};

/** What happens at `closes_at`. */
export function closingLabel({ sale_method }: Pick<Listing, "sale_method">): string {
  return (sale_method && CLOSINGS[sale_method]) ?? "Offers close";
}
