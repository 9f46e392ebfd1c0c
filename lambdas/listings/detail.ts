import type { Listing } from "#domain/listings/listing.ts";
import { toPublicListing } from "#domain/listings/public-views.ts";
import { isHeld } from "#domain/listings/views.ts";
import { sellerSchema } from "#domain/people/member.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { findPack } from "#lambdas/packs/store.ts";
import { nearbySchools } from "#lambdas/schools/nearby.ts";
import { viewCount } from "./stats.ts";

/** All that a listing's page shows. The caller has decided that it may be seen. */
export async function listingDetail(listing: Listing): Promise<ListingDetail> {
  const [account, views_count, nearby_schools, pack] = await Promise.all([
    accounts.get(accountKey(listing.user_id)),
    viewCount(listing.id),
    nearbySchools(listing),
    findPack(listing, { consistent: false }),
  ]);
  return {
    ...toPublicListing(listing),
    seller: account && sellerSchema.parse(account),
    views_count,
    is_taken_down: listing.moderation !== null,
    is_held: isHeld(listing),
    nearby_schools,
    document_kinds: [...new Set(pack.documents.map(({ kind }) => kind))],
  };
}
