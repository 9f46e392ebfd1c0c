import type { PageQuery } from "#domain/input/paging.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { sum } from "#domain/market/statistics.ts";
import { type Actor, wholeAccountIds } from "#lambdas/accounts/agencies.ts";
import { onShelf, type Shelf } from "#lambdas/accounts/shelves.ts";
import { countsOf } from "#lambdas/counts/read.ts";
import { inIndex, merged, type Positioned } from "#lambdas/platform/table/owner-index.ts";
import { LISTING_SHELVES, listingMarks } from "./shelving.ts";
import { viewCounts } from "./stats.ts";
import { countedListings, findListings, listingFromItem, ownedListingsQuery } from "./store.ts";

type Listings = AsyncGenerator<Positioned<Listing>>;

export function shelvedListings(shelf: Shelf, query: PageQuery): Listings {
  const load = (ids: string[]): Promise<Listing[]> => findListings(ids, { consistent: true });
  return onShelf(shelf, query, { load, marksOf: listingMarks });
}

function namingAgent({ id, agency }: Actor, query: PageQuery): Listings[] {
  if (agency?.role !== "agent") return [];
  return LISTING_SHELVES.map((name) =>
    shelvedListings({ agency_id: agency.id, holder_id: id, name }, query),
  );
}

/** The member's own listings and those that they manage for their agency, newest first. */
export function managedListings(actor: Actor, query: PageQuery): Listings {
  const owned = wholeAccountIds(actor).map((id) =>
    inIndex(ownedListingsQuery(id), query, listingFromItem),
  );
  return merged([...owned, ...namingAgent(actor, query)]);
}

/** Up to this many, adding up each listing's views costs little. */
const FEW_LISTINGS = 10;

/** Views reach a scorecard only each minute, so a seller with few listings gets them afresh. */
export async function countListings(
  actor: Actor,
): Promise<Record<"listings" | "active" | "views", number>> {
  const counts = await countsOf(countedListings, actor);
  if (counts.listings === 0 || counts.listings > FEW_LISTINGS) return counts;
  const ids: string[] = [];
  for await (const { value } of managedListings(actor, { limit: FEW_LISTINGS })) ids.push(value.id);
  return { ...counts, views: sum([...(await viewCounts(ids)).values()]) };
}
