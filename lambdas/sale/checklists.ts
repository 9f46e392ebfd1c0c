import { z } from "zod";
import { enquirySchema } from "#domain/people/enquiry.ts";
import { deskPartition } from "#lambdas/packs/store.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";

const KIND = "checklist";

export function checklistKey(listingId: string): Key {
  return { pk: deskPartition(listingId), sk: "CHECKLIST" };
}

/** The steps that the seller has ticked by hand. The rest are worked out on each read. */
export const checklists = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (sellerId) => ownedBy(sellerId, KIND) },
  schema: z.object({
    property: enquirySchema.shape.property.omit({ title: true }),
    ticked: z.array(z.string()),
    created_at: z.string(),
  }),
  key: ({ property }) => checklistKey(property.id),
  indexKeys: ({ property: { id, user_id }, created_at }) => ({
    byOwner: ownerKey(user_id, KIND, { id, created_at }),
  }),
});
