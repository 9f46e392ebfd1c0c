import { editListing } from "#domain/listings/edit.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { chunks } from "#lambdas/platform/table/dynamo.ts";
import { withViewCounts } from "./stats.ts";
import { writeListing } from "./store.ts";

const WRITES_AT_ONCE = 10;

/** Needs no versions: it sets one field, and leaves alone whatever else was edited meanwhile. */
export const setOwnListingStatuses: Handler<"PUT /api/me/property-statuses"> = async ({
  member,
  body: { ids, status },
}) => {
  const isOwn = (listing: Listing | null): listing is Listing => listing?.user_id === member.id;
  const setStatus = (id: string): Promise<Listing | null> =>
    writeListing(id, (current) =>
      isOwn(current) && current.status !== status
        ? editListing(current, { status }, new Date().toISOString())
        : current,
    );

  const distinct = [...new Set(ids)];
  const listings: Listing[] = [];
  for (const batch of chunks(distinct, WRITES_AT_ONCE)) {
    listings.push(...(await Promise.all(batch.map(setStatus))).filter(isOwn));
  }
  return {
    items: await withViewCounts(listings),
    missing: distinct.filter((id) => !listings.some((listing) => listing.id === id)),
  };
};
