import { mayManage } from "#domain/listings/access.ts";
import { editListing } from "#domain/listings/edit.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { pacedBatches, TABLE_PACE } from "#lambdas/platform/jobs/pace.ts";
import { withViewCounts } from "./stats.ts";
import { writeListing } from "./store.ts";

/** Needs no versions: it sets one field, and leaves alone whatever else was edited meanwhile. */
export const setOwnListingStatuses: Handler<"PUT /api/me/property-statuses"> = async ({
  member,
  body: { ids, status },
}) => {
  const isOwn = (listing: Listing | null): listing is Listing =>
    listing !== null && mayManage(member, listing);
  const setStatus = (id: string): Promise<Listing | null> =>
    writeListing(id, (current) =>
      isOwn(current) && current.status !== status
        ? editListing(current, { status }, new Date().toISOString())
        : current,
    );

  const distinct = [...new Set(ids)];
  const listings: Listing[] = [];
  for await (const batch of pacedBatches(distinct, TABLE_PACE)) {
    listings.push(...(await Promise.all(batch.map(setStatus))).filter(isOwn));
  }
  return {
    items: await withViewCounts(listings),
    missing: distinct.filter((id) => !listings.some((listing) => listing.id === id)),
  };
};
