import { ALLOWANCES } from "#domain/limits.ts";
import type { ConversationMessage } from "#domain/sale/messages.ts";
import type { Side } from "#domain/sale/options.ts";
import {
  confirmed,
  findSent,
  sendingOf,
  withMessage,
} from "#lambdas/enquiries/conversation-changes.ts";
import { conversationMailer } from "#lambdas/enquiries/conversation-mail.ts";
import {
  type Conversation,
  conversationKey,
  updateLinkedConversation,
} from "#lambdas/enquiries/conversations.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { orLeaveToJob } from "#lambdas/platform/jobs/leave-to-job.ts";
import { requireOpen, settingOf } from "./views.ts";

/** Counts a message or a change to a viewing, since each of them e-mails the other side. */
export function spendOnMail({ id }: Conversation, side: Side): Promise<void> {
  return spendAllowance(ALLOWANCES.messages, `${id} ${side}`);
}

export async function sendMessage(
  conversation: Conversation,
  from: Side,
  { body, headers }: { body: { message: string }; headers: Record<string, string | undefined> },
): Promise<ConversationMessage> {
  const setting = await settingOf(conversation);
  requireOpen(conversation, setting, from);
  const sending = sendingOf(from, body.message, headers["idempotency-key"]);
  if (!findSent(conversation, sending)) await spendOnMail(conversation, from);
  const stored = await updateLinkedConversation(conversation, (current) => {
    requireOpen(current, setting, from);
    return withMessage(from === "buyer" ? confirmed(current) : current, sending);
  });
  await orLeaveToJob(conversationMailer.send(conversationKey(stored.id)));
  const sent = findSent(stored, sending);
  if (!sent) throw new Error("A message was not stored");
  return sent;
}
