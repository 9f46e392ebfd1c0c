import { z } from "zod";
import { enquirySchema } from "#domain/people/enquiry.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { owedMailKey, owedMailSchema } from "#lambdas/mail/owed.ts";
import type { Item, Key, Query } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";
import { Timeline } from "#lambdas/platform/table/timeline.ts";

export const ENQUIRIES = new Timeline("enquiries", "byChange");

const KIND = "enquiry";

const storedEnquirySchema = enquirySchema.extend({
  /** `sender` stands for the visitor's address, and is kept only until the e-mail is settled. */
  owed_mail: owedMailSchema({ sender: z.string().optional() }),
});
export type StoredEnquiry = z.infer<typeof storedEnquirySchema>;

function inboxPartition(ownerId: string): string {
  return `INBOX#${ownerId}`;
}

export function enquiryKey(ownerId: string, id: string): Key {
  return { pk: inboxPartition(ownerId), sk: `ENQUIRY#${id}` };
}

export function enquiryMailId(enquiryId: string): string {
  return `enquiry-${enquiryId}`;
}

function noticeToOwedMail({ notice_due_at, ...item }: Item): Item {
  if (!notice_due_at) return item;
  return { ...item, owed_mail: [{ id: enquiryMailId(String(item.id)), owed_at: notice_due_at }] };
}

export const enquiries = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (ownerId) => ({ partition: inboxPartition(ownerId) }) },
  schema: storedEnquirySchema,
  key: ({ property, id }) => enquiryKey(property.user_id, id),
  indexKeys: (enquiry) => ({
    byOwner: ownerKey(enquiry.property.user_id, KIND, enquiry),
    byQueue: owedMailKey(enquiry),
    byChange: ENQUIRIES.key(enquiry.created_at, enquiry.id),
  }),
  migrations: { 2: noticeToOwedMail },
  retired: { notice_due_at: null },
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
  for await (const { created_at, status } of enquiries.queryAttributes(query)) {
    counts.enquiries++;
    if (String(created_at) > dayAgo) counts.enquiries_24h++;
    if (status === "unread") counts.unread++;
  }
  return counts;
}
