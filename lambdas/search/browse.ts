import type { ListingCard } from "#domain/listings/listing.ts";
import { toListingCard } from "#domain/listings/public-views.ts";
import { isSearchable } from "#domain/listings/views.ts";
import { FOR_SALE_PARTITION, findListings } from "#lambdas/listings/store.ts";
import { queryItems } from "#lambdas/platform/table/dynamo.ts";
import type { Position } from "./engine/order.ts";

/**
 * Unfiltered browsing in the default order, straight from `byTierRank`. It needs no catalogue.
 * Positions come from the index's keys and not from the listings, so paging also works over keys
 * that have not been migrated.
 */
export async function browseIndex(
  limit: number,
  after?: Position,
): Promise<{ hits: Position[]; hasMore: boolean; cards: ListingCard[] }> {
  const positions: Position[] = [];
  for await (const { tier_sk } of queryItems({
    index: "byTierRank",
    partition: FOR_SALE_PARTITION,
    sortKey: after && {
      below: `${after.rank}#${new Date(after.listedAt).toISOString()}#${after.id}`,
    },
    descending: true,
    pageSize: limit + 1,
    attributes: ["tier_sk"],
  })) {
    const [rank, listedAt = "", id = ""] = String(tier_sk).split("#");
    positions.push({ score: 0, rank: Number(rank), listedAt: Date.parse(listedAt), id });
    if (positions.length > limit) break;
  }
  const hits = positions.slice(0, limit);
  // The index's own copies could be of listings that have since been withdrawn.
  const listings = await findListings(hits.map(({ id }) => id));
  const cards = listings.filter(isSearchable).map((listing) => toListingCard(listing));
  return { hits, hasMore: positions.length > limit, cards };
}
