import { z } from "zod";
import { FOR_SALE_PARTITION } from "#lambdas/listings/store.ts";
import { queryItems } from "#lambdas/platform/table/dynamo.ts";
import { indexedListingSchema } from "./engine/entry.ts";
import type { Snapshot } from "./engine/file.ts";
import { SegmentBuilder } from "./engine/segment-builder.ts";

const revisionSchema = z.object({
  id: z.string(),
  tier_sk: z.string(),
  changed_at: z.string(),
  listing: indexedListingSchema,
});

const ATTRIBUTES = [
  "id",
  "tier_sk",
  "changed_at",
  ...Object.keys(indexedListingSchema.shape).map((field) => `listing.${field}`),
];

/**
 * Builds from `byTierRank`, reading from both ends until they meet, so that one page is indexed
 * while the other is on its way. Null as soon as there prove to be more than `most` listings.
 */
export async function snapshotFromTable(most = Infinity): Promise<Snapshot | null> {
  const builtAt = Date.now();
  const builder = new SegmentBuilder();
  const reached = { bottom: "", top: "~" };

  async function readFrom(end: keyof typeof reached): Promise<void> {
    const query = { partition: FOR_SALE_PARTITION, attributes: ATTRIBUTES };
    for await (const item of queryItems({
      index: "byTierRank",
      descending: end === "top",
      ...query,
    })) {
      const revision = revisionSchema.parse(item);
      builder.set(revision);
      reached[end] = revision.tier_sk;
      if (reached.bottom >= reached.top || builder.size > most) return;
    }
  }

  await Promise.all([readFrom("bottom"), readFrom("top")]);
  return builder.size > most ? null : { segment: builder.build(), builtAt };
}
