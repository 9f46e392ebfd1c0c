import { shortForm } from "#domain/places/short-forms.ts";
import { fold } from "#domain/text/fold.ts";
import type { Listing } from "./listing.ts";
import type { Status } from "./options.ts";

export type OwnListingFilter = { q?: string; status?: Status };

/** The rule of My Properties, which the server and the browser must agree on. */
export function ownListingMatcher(filter: OwnListingFilter): (listing: Listing) => boolean {
  const typed = fold(filter.q ?? "").split(" ");
  return ({ status, title, address_line1, suburb, city, postcode, external_id }) => {
    if ((filter.status ?? status) !== status) return false;
    // A reference such as KR-1005 is found with or without its punctuation.
    const reference = fold(external_id ?? "").replaceAll(" ", "");
    const text = fold([title, address_line1, suburb, city, postcode, reference].join(" "));
    const shortForms = text.split(" ").map(shortForm);
    return typed.every((word) => text.includes(word) || shortForms.includes(shortForm(word)));
  };
}
