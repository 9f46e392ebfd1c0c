import type { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import {
  conversationReportSchema,
  type newConversationReportSchema,
} from "#domain/sale/messages.ts";
import type { Side } from "#domain/sale/options.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";
import { Timeline } from "#lambdas/platform/table/timeline.ts";
import type { Conversation } from "./conversations.ts";

const KIND = "conversation_report";

export const CONVERSATION_REPORTS = new Timeline("conversation-reports", "byChange");

export function conversationReportId(conversation: Conversation, side: Side): string {
  return derivedId(KIND, conversation.id, side);
}

export function conversationReportKey(id: string): Key {
  return { pk: `REPORT#${id}`, sk: "CONVERSATION" };
}

export const conversationReports = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (sellerId) => ownedBy(sellerId, KIND) },
  schema: conversationReportSchema,
  key: ({ id }) => conversationReportKey(id),
  indexKeys: (report) => ({
    byOwner: ownerKey(report.property.user_id, KIND, report),
    byChange: CONVERSATION_REPORTS.key(report.created_at, report.id),
  }),
  expiresAt: ({ created_at }) => isoAfter(LIMITS.conversationReportDays * DAY_MS, created_at),
});

/** A side's new report replaces its last. */
export async function reportConversation(
  conversation: Conversation,
  side: Side,
  { reason, message = null }: z.infer<typeof newConversationReportSchema>,
): Promise<void> {
  const id = conversationReportId(conversation, side);
  await conversationReports.update(conversationReportKey(id), () => ({
    id,
    property: conversation.property,
    reported_by: side,
    reason,
    message,
    buyer_email: conversation.contact?.email ?? null,
    messages: conversation.messages.slice(-LIMITS.reportedMessages),
    created_at: new Date().toISOString(),
  }));
}
