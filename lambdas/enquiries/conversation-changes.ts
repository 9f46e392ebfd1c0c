import { randomUUID } from "node:crypto";
import { LIMITS } from "#domain/limits.ts";
import { reminderTimes } from "#domain/sale/offer.ts";
import type { Side } from "#domain/sale/options.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { owe } from "#lambdas/mail/owed.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { type Conversation, messageMailId, type StoredMessage } from "./conversations.ts";

// Each of these returns the conversation itself where nothing changes, so that nothing is written.

export function messageBytes({ messages }: Conversation): number {
  return Buffer.byteLength(JSON.stringify(messages));
}

export function confirmed(conversation: Conversation): Conversation {
  return conversation.confirmed_at
    ? conversation
    : { ...conversation, confirmed_at: new Date().toISOString() };
}

export function withContact(
  conversation: Conversation,
  { name, phone = null }: { name: string; phone?: string | null },
): Conversation {
  const { contact } = conversation;
  return { ...confirmed(conversation), contact: contact && { ...contact, name, phone } };
}

export function withRead(
  conversation: Conversation,
  reader: Side,
  isSeen: (message: StoredMessage) => boolean,
): Conversation {
  const isNews = (one: StoredMessage): boolean =>
    one.from !== reader && !one.is_read && isSeen(one);
  if (!conversation.messages.some(isNews)) return conversation;
  const messages = conversation.messages.map((one) =>
    isNews(one) ? { ...one, is_read: true } : one,
  );
  return { ...conversation, messages };
}

/** What either side may change about its own side. */
export function withSideEdit(
  conversation: Conversation,
  side: Side,
  { read_until = "", is_blocking }: { read_until?: string; is_blocking?: boolean },
): Conversation {
  const read = withRead(conversation, side, ({ created_at }) => created_at <= read_until);
  if (is_blocking === undefined || is_blocking === read.blocked_by.includes(side)) return read;
  const others = read.blocked_by.filter((one) => one !== side);
  return { ...read, blocked_by: is_blocking ? [...others, side] : others };
}

export type Sending = { id: string; from: Side; message: string };

export function sendingOf(from: Side, message: string, idempotencyKey?: string): Sending {
  return {
    id: idempotencyKey ? derivedId(from, idempotencyKey, message) : randomUUID(),
    from,
    message,
  };
}

/** The stored message that this one is, or repeats. Saying "yes" again to a new question is no repeat. */
export function findSent({ messages }: Conversation, sending: Sending): StoredMessage | undefined {
  const dayAgo = isoAfter(-DAY_MS);
  const unanswered = messages.slice(
    messages.findLastIndex(({ from }) => from !== sending.from) + 1,
  );
  return (
    messages.find(({ id }) => id === sending.id) ??
    unanswered.find(
      (one) => one.message === sending.message && one.created_at > dayAgo && !one.is_enquiry,
    )
  );
}

export function withMessage(conversation: Conversation, sending: Sending): Conversation {
  if (findSent(conversation, sending)) return conversation;
  if (messageBytes(conversation) > LIMITS.conversationBytes)
    throw new Problem(409, "This conversation is full. Please carry on by phone.");
  const { messages, owed_mail } = withRead(conversation, sending.from, () => true);
  // Later than the last whatever this clock says, so that times put messages in order.
  const earliest = Date.parse(messages.at(-1)?.created_at ?? conversation.created_at) + 1;
  const created_at = new Date(Math.max(Date.now(), earliest)).toISOString();
  const owed = owe(messageMailId(conversation.id, sending.id));
  return {
    ...conversation,
    messages: [...messages, { ...sending, created_at, is_read: false }],
    owed_mail: [...owed_mail, { ...owed, about: "message", subject: sending.id }],
  };
}

/** Replaces the reminders that are still to come with those of the offer as it is now. */
export function withReminders(conversation: Conversation): Conversation {
  const { id, offer, owed_mail } = conversation;
  const now = new Date().toISOString();
  const kept = owed_mail.filter(({ about, owed_at }) => about !== "deadline" || owed_at <= now);
  const reminders = (offer ? reminderTimes(offer) : [])
    .filter(({ at }) => at > now)
    .map(({ day, at }) => ({
      id: `deadline-${derivedId(id, day, at)}`,
      owed_at: at,
      about: "deadline" as const,
      subject: day,
    }));
  return { ...conversation, owed_mail: [...kept, ...reminders] };
}

/** Leaves what the seller wrote, and their block, which deleting must not lift. */
export function withoutBuyer(conversation: Conversation): Conversation {
  return {
    ...conversation,
    contact: null,
    link_token: null,
    confirmed_at: null,
    downloads: [],
    messages: conversation.messages.filter(({ from }) => from === "seller"),
    blocked_by: conversation.blocked_by.filter((side) => side === "seller"),
    owed_mail: conversation.owed_mail.filter(({ about }) => about === "deadline"),
  };
}
