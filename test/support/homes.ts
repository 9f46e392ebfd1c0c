import { createListing } from "#domain/listings/edit.ts";
import { isSearchable } from "#domain/listings/views.ts";
import { Catalogue } from "#lambdas/search/engine/catalogue.ts";
import { buildSegment } from "#lambdas/search/engine/segment-builder.ts";

const CREATED = "2027-03-01T00:00:00.000Z";
const PLAIN = { title: "A home", address_line1: "1 Long Way", suburb: "Aro", city: "Hope" };

/** `fields` may hold what only the server can set, such as `tier`. */
export function home(id, fields = {}) {
  return { ...createListing({ id, user_id: "seller", agency: null }, PLAIN, CREATED), ...fields };
}

export function revisionOf(listing) {
  return { id: listing.id, changed_at: CREATED, listing: isSearchable(listing) ? listing : null };
}

export function catalogueOf(listings) {
  return new Catalogue(buildSegment(listings.map(revisionOf)));
}

export function idsFound(catalogue, search, now) {
  return catalogue.search({ limit: 100, ...search }, now).hits.map(({ id }) => id);
}
