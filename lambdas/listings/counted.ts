import { z } from "zod";
import { type Listing, listingSchema } from "#domain/listings/listing.ts";
import { markedIds } from "#lambdas/accounts/shelves.ts";
import type { Entry, Subject } from "#lambdas/counts/subject.ts";
import { getItems, type Key, type Query, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { LISTING_SHELVES } from "./shelving.ts";
import { viewCounts } from "./stats.ts";

const columns = { listings: "sum", active: "sum", views: "sum" } as const;
type Column = keyof typeof columns;

const countedSchema = listingSchema.pick({
  id: true,
  user_id: true,
  agent_ids: true,
  status: true,
});
const recordSchema = z.object({ listing: countedSchema.nullable() });

export function listingEntry(
  { id, user_id, agent_ids, status }: Pick<Listing, keyof typeof countedSchema.shape>,
  views = 0,
): Entry<Column> {
  const figures = { listings: 1, active: Number(status === "for_sale"), views };
  return { id, seller_id: user_id, agent_ids, figures };
}

/** The store passes its keys in, because it imports this file. */
export function listingsSubject(
  keyOf: (id: string) => Key,
  ownedQuery: (sellerId: string) => Query,
): Subject<Column> {
  return {
    name: "listings",
    columns,
    async read(_sellerId, ids) {
      const [records, views] = await Promise.all([
        // Naming fewer fields saves no read units, and moto fails on a path into a tombstone's null.
        getItems(ids.map(keyOf), { consistent: true, attributes: ["listing"] }),
        viewCounts(ids, { consistent: true }),
      ]);
      return records
        .flatMap((record) => recordSchema.parse(record).listing ?? [])
        .map((listing) => listingEntry(listing, views.get(listing.id)));
    },
    async idsIn({ seller_id, holder_id }) {
      if (holder_id !== seller_id) return markedIds(seller_id, holder_id, LISTING_SHELVES);
      const ids: string[] = [];
      for await (const { id } of queryItems({ ...ownedQuery(seller_id), attributes: ["id"] }))
        ids.push(String(id));
      return ids;
    },
  };
}
