import { z } from "zod";
import { enquirySchema } from "#domain/people/enquiry.ts";
import type { ShelfMark } from "#lambdas/accounts/shelves.ts";
import { countingWrites } from "#lambdas/counts/changes.ts";
import { owedMailKey, owedMailSchema } from "#lambdas/mail/owed.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import type { Item, Key, Query } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";
import { Timeline } from "#lambdas/platform/table/timeline.ts";
import { enquiriesSubject, enquiryEntry } from "./counted.ts";

export const ENQUIRIES = new Timeline("enquiries", "byChange");

export const UNJOINED_QUEUE = "unjoined-enquiries";

const KIND = "enquiry";

const storedEnquirySchema = enquirySchema.extend({
  /** Null until it has joined its conversation. */
  conversation_id: z.string().nullable().default(null),
  /** The conversation that it is to join, where its listing has moved into an agency. */
  joins: z.string().optional(),
  /** `member` where its sender was signed in under its address. Release 0.1.0's have none. */
  origin: z.enum(["visitor", "member"]).optional(),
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

export function findEnquiries(ownerId: string, ids: string[]): Promise<StoredEnquiry[]> {
  return enquiries.getMany(
    ids.map((id) => enquiryKey(ownerId, id)),
    { consistent: true },
  );
}

export const countedEnquiries = enquiriesSubject(findEnquiries, inboxRows);

export const enquiries = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (ownerId) => ({ partition: inboxPartition(ownerId) }) },
  schema: storedEnquirySchema,
  key: ({ property, id }) => enquiryKey(property.user_id, id),
  indexKeys: (enquiry) => ({
    byOwner: ownerKey(enquiry.property.user_id, KIND, enquiry),
    byQueue:
      owedMailKey(enquiry) ??
      queueKey(UNJOINED_QUEUE, enquiry.conversation_id ? null : enquiry.created_at, enquiry.id),
    byChange: ENQUIRIES.key(enquiry.created_at, enquiry.id),
  }),
  migrations: { 2: noticeToOwedMail },
  retired: { notice_due_at: null },
  aroundWrite: countingWrites<StoredEnquiry>(countedEnquiries, enquiryEntry),
});

export function inboxQuery(ownerId: string): Query {
  return ownedBy(ownerId, KIND);
}

export function enquiryNotFound(): Problem {
  return new Problem(404, "Enquiry not found");
}

/** From the table and not the index, so that it shows every write. */
export function inboxRows(ownerId: string, attributes: string[]): AsyncGenerator<Item> {
  return enquiries.queryAttributes({ partition: inboxPartition(ownerId), attributes });
}

/** None unless its seller is an agency. */
export function enquiryMarks(enquiry: StoredEnquiry | null): ShelfMark[] {
  if (!enquiry?.agent_ids) return [];
  const { id, created_at, property, agent_ids } = enquiry;
  const mark = { agency_id: property.user_id, name: "enquiries", id, created_at } as const;
  return agent_ids.map((holder_id) => ({ ...mark, holder_id }));
}
