import { z } from "zod";
import { FOR_SALE_PARTITION, listingRecords } from "#lambdas/listings/store.ts";
import { indexedListingSchema } from "./engine/entry.ts";
import type { Snapshot } from "./engine/file.ts";
import { SegmentBuilder } from "./engine/segment-builder.ts";

const revisionSchema = z.object({
  id: z.string(),
  changed_at: z.string(),
  listing: indexedListingSchema,
});

const ATTRIBUTES = [
  "id",
  "changed_at",
  ...Object.keys(indexedListingSchema.shape).map((field) => `listing.${field}`),
];

/**
 * Builds from `byTierRank`. Null as soon as there prove to be more than `most` listings.
 *
 * It reads in ascending order, because a migration may meanwhile move a listing's key from when it
 * was drafted to when it was listed. That is always upwards, so the listing cannot be missed.
 */
export async function snapshotFromTable(most = Infinity): Promise<Snapshot | null> {
  const builtAt = Date.now();
  const builder = new SegmentBuilder();
  const query = { partition: FOR_SALE_PARTITION, attributes: ATTRIBUTES };
  for await (const item of listingRecords.queryAttributes({ index: "byTierRank", ...query })) {
    builder.set(revisionSchema.parse(item));
    if (builder.size > most) return null;
  }
  return { segment: builder.build(), builtAt };
}
