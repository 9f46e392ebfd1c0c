import { z } from "zod";
import { clearable, paragraphs } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { CONVERSATION_REPORT_REASONS, optionNames, SIDES } from "./options.ts";

export const newMessageSchema = z.object({
  message: paragraphs("Message", LIMITS.message).min(1, "Message is required"),
});

export const messageSchema = z.object({
  from: z.enum(SIDES),
  message: z.string(),
  created_at: z.string(),
  /** An enquiry that came without the buyer's link or account, so anyone could have written it. */
  unconfirmed: z.literal(true).optional(),
});
export type ConversationMessage = z.infer<typeof messageSchema>;

const REASONS = optionNames(CONVERSATION_REPORT_REASONS);

export const newConversationReportSchema = z.object({
  reason: z.enum(REASONS, "Please choose a reason"),
  message: clearable(paragraphs("Message", LIMITS.message)).optional(),
});

export const conversationReportSchema = z.object({
  id: z.string(),
  property: z.object({ id: z.string(), title: z.string(), user_id: z.string() }),
  reported_by: z.enum(SIDES),
  reason: z.enum(REASONS),
  message: z.string().nullable(),
  buyer_email: z.string().nullable(),
  /** The last few, copied so that deleting a side does not remove the evidence. */
  messages: z.array(messageSchema),
  created_at: z.string(),
});
export type ConversationReport = z.infer<typeof conversationReportSchema>;
