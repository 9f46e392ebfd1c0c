import { isDeepStrictEqual } from "node:util";
import type { Enquiry } from "#domain/people/enquiry.ts";
import { messageSchema } from "#domain/sale/messages.ts";
import { addMarks, dropMarks, type ShelfMark } from "#lambdas/accounts/shelves.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { type Key, keyOf } from "#lambdas/platform/table/dynamo.ts";
import { type Conversation, conversationKey, conversations, unreadBy } from "./conversations.ts";
import { enquiries, enquiryKey, enquiryMarks, inboxRows, type StoredEnquiry } from "./store.ts";

function statusOf(
  row: Enquiry,
  conversation: Conversation,
  isLatestRow: boolean,
): Enquiry["status"] {
  if (unreadBy("seller", conversation) > 0) return isLatestRow ? "unread" : row.status;
  if (conversation.messages.at(-1)?.from === "seller") return "replied";
  return row.status === "unread" ? "read" : row.status;
}

/** The row itself where it already agrees. The latest row stands for every message after it. */
function inStepWith(conversation: Conversation, row: StoredEnquiry): StoredEnquiry {
  const { messages, agent_ids, assigned_to } = conversation;
  const isLatestRow = messages.findLast(({ is_enquiry }) => is_enquiry)?.id === row.id;
  const last = messages.at(-1);
  const lastReply = messages.findLastIndex(({ from }) => from === "seller");
  const waiting_since = lastReply < 0 ? undefined : messages[lastReply + 1]?.created_at;
  const next = {
    ...row,
    ...(isLatestRow && waiting_since && { waiting_since }),
    ...(agent_ids && { agent_ids, assigned_to: assigned_to ?? null }),
    status: statusOf(row, conversation, isLatestRow),
    unconfirmed: messages.some(({ id, unconfirmed }) => id === row.id && unconfirmed),
    latest_message: isLatestRow && last && !last.is_enquiry ? messageSchema.parse(last) : null,
  };
  return isDeepStrictEqual(next, row) ? row : next;
}

async function updateRow(key: Key, conversationId: string): Promise<void> {
  let marked: ShelfMark[] = [];
  const row = await enquiries.update(key, async (current) => {
    // Read again, so that a slow request cannot undo a later one.
    const latest = await conversations.get(conversationKey(conversationId));
    const next = current && latest && inStepWith(latest, current);
    marked = enquiryMarks(current);
    await addMarks(enquiryMarks(next), marked);
    return next;
  });
  await dropMarks(enquiryMarks(row), marked, async () => enquiryMarks(await enquiries.get(key)));
}

/** Brings the conversation's rows in the seller's inbox up to date with it. */
export async function updateInboxRows(conversation: Conversation): Promise<void> {
  const { id, property, messages } = conversation;
  const keys = messages
    .filter(({ is_enquiry }) => is_enquiry)
    .map((one) => enquiryKey(property.user_id, one.id));
  const rows = await enquiries.getMany(keys, { consistent: true });
  await writeEach(
    rows.filter((row) => inStepWith(conversation, row) !== row),
    (row) => updateRow(enquiryKey(property.user_id, row.id), id),
  );
}

/** Looks through the whole inbox, because a row may not have joined its conversation. */
export async function deleteInboxRows({ property, contact }: Conversation): Promise<void> {
  const keys: Key[] = [];
  for await (const row of inboxRows(property.user_id, ["property_id", "email"])) {
    if (row.property_id === property.id && row.email === contact?.email) keys.push(keyOf(row));
  }
  await writeEach(keys, (key) => enquiries.delete(key));
}
