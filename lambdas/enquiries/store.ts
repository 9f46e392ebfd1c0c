import { z } from "zod";
import { enquirySchema } from "#domain/people/enquiry.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import { type Key, type Query, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";

export const NOTICE_QUEUE = "enquiry-notices";

const KIND = "enquiry";

const storedEnquirySchema = enquirySchema.extend({
  /** Set until the seller's e-mail is in the outbox. */
  notice_due_at: z.string().nullable(),
});
export type StoredEnquiry = z.infer<typeof storedEnquirySchema>;

export function inboxPartition(ownerId: string): string {
  return `INBOX#${ownerId}`;
}

export function enquiryKey(ownerId: string, id: string): Key {
  return { pk: inboxPartition(ownerId), sk: `ENQUIRY#${id}` };
}

export const enquiries = new Entity({
  kind: KIND,
  schema: storedEnquirySchema,
  key: ({ property, id }) => enquiryKey(property.user_id, id),
  indexKeys: (enquiry) => ({
    byOwner: ownerKey(enquiry.property.user_id, KIND, enquiry),
    byQueue: queueKey(NOTICE_QUEUE, enquiry.notice_due_at, enquiry.id),
  }),
});

export function inboxQuery(ownerId: string): Query {
  return ownedBy(ownerId, KIND);
}

export async function countEnquiries(
  ownerId: string,
): Promise<{ enquiries: number; enquiries_24h: number; unread: number }> {
  const dayAgo = isoAfter(-DAY_MS);
  const counts = { enquiries: 0, enquiries_24h: 0, unread: 0 };
  // From the table and not the index, so that one just marked as read counts as read.
  const query = { partition: inboxPartition(ownerId), attributes: ["created_at", "status"] };
  for await (const { created_at, status } of queryItems(query)) {
    counts.enquiries++;
    if (String(created_at) > dayAgo) counts.enquiries_24h++;
    if (status === "unread") counts.unread++;
  }
  return counts;
}
