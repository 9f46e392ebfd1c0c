import { fold } from "#domain/text/fold.ts";
import type { Listing } from "./listing.ts";
import type { Status } from "./options.ts";

export type OwnListingFilter = { q?: string; status?: Status };

/** The rule of My Properties, which the server and the browser must agree on. */
export function ownListingMatcher(filter: OwnListingFilter): (listing: Listing) => boolean {
  const words = fold(filter.q ?? "").split(" ");
  return ({ status, title, address_line1, suburb, city }) => {
    const text = fold(`${title} ${address_line1} ${suburb} ${city}`);
    return (filter.status ?? status) === status && words.every((word) => text.includes(word));
  };
}
