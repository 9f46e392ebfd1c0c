import { z } from "zod";
import { pageOf, pageQuery } from "#domain/input/paging.ts";
import { requiredLine } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import {
  buyerConversationLineSchema,
  buyerConversationSchema,
  buyerEditSchema,
  sellerConversationSchema,
  sellerEditSchema,
} from "#domain/sale/conversation.ts";
import {
  conversationReportSchema,
  messageSchema,
  newConversationReportSchema,
  newMessageSchema,
} from "#domain/sale/messages.ts";
import { bookingSchema, newTimeSchema } from "#domain/sale/viewings.ts";
import type { RouteGroup } from "./route.ts";

/** The token in the buyer's link stands in for a sign-in. No GET changes anything. */
const BY_LINK = { access: "public", function: "conversations" } as const;
const OWN = { access: "member", function: "member" } as const;
const FOR_ADMINS = { access: "admin", function: "admin" } as const;

const LIST_MESSAGES = {
  summary: "List the conversation's messages, oldest first",
  response: z.object({ items: z.array(messageSchema) }),
} as const;

const SEND_MESSAGE = {
  summary: "Send a message. A repeat of an unanswered one, or of an Idempotency-Key, counts as one",
  body: newMessageSchema,
  response: messageSchema,
  status: 201,
} as const;

const REPORT = {
  summary: "Report the conversation, which shows its last messages to the administrators",
  body: newConversationReportSchema,
} as const;

export const conversationRoutes = {
  "GET /api/conversations/{token}": {
    ...BY_LINK,
    summary: "Read a conversation as its buyer, with viewing times and the buyer's pack",
    response: buyerConversationSchema,
  },
  "PUT /api/conversations/{token}": {
    ...BY_LINK,
    summary:
      "Confirm that the enquiry was yours, correct your details, mark messages read, or block the seller",
    body: buyerEditSchema,
    response: buyerConversationSchema,
  },
  "DELETE /api/conversations/{token}": {
    ...BY_LINK,
    summary: "Delete your details, messages and viewings. The link stops working",
  },
  "GET /api/conversations/{token}/messages": { ...BY_LINK, ...LIST_MESSAGES },
  "POST /api/conversations/{token}/messages": { ...BY_LINK, ...SEND_MESSAGE },
  "POST /api/conversations/{token}/reports": { ...BY_LINK, ...REPORT },
  "POST /api/conversations/{token}/viewings": {
    ...BY_LINK,
    summary: "Book an offered time or an open home, or ask for a time. A new time moves the old",
    body: bookingSchema,
    response: buyerConversationSchema,
  },
  "DELETE /api/conversations/{token}/viewings/{viewingId}": {
    ...BY_LINK,
    summary: "Cancel a viewing, or withdraw a request. Safe to repeat",
    response: buyerConversationSchema,
  },
  "POST /api/conversations/{token}/downloads": {
    ...BY_LINK,
    summary: "Get a short-lived link to a document. The seller sees that you have it",
    body: z.object({ document_id: requiredLine("document_id", LIMITS.listingId) }),
    response: z.object({ url: z.string() }),
  },

  "GET /api/me/conversations": {
    ...OWN,
    summary: "List the conversations in which your e-mail address is the buyer's, latest first",
    query: pageQuery(50),
    response: pageOf(buyerConversationLineSchema),
  },

  "GET /api/me/enquiries/{id}/conversation": {
    ...OWN,
    summary: "Read an enquiry's conversation. Here and below, the conversation's own id works too",
    response: sellerConversationSchema,
  },
  "PUT /api/me/enquiries/{id}/conversation": {
    ...OWN,
    whileSuspended: true,
    summary: "Mark messages read, block the buyer, or record their stage, a note or an offer",
    body: sellerEditSchema,
    response: sellerConversationSchema,
  },
  "GET /api/me/enquiries/{id}/messages": { ...OWN, ...LIST_MESSAGES },
  "POST /api/me/enquiries/{id}/messages": { ...OWN, ...SEND_MESSAGE },
  "POST /api/me/enquiries/{id}/reports": { ...OWN, ...REPORT, whileSuspended: true },
  "POST /api/me/enquiries/{id}/viewings": {
    ...OWN,
    summary: "Book this buyer's viewing, move it, or agree to the time that they asked for",
    body: newTimeSchema,
    response: sellerConversationSchema,
  },
  "DELETE /api/me/enquiries/{id}/viewings/{viewingId}": {
    ...OWN,
    summary: "Cancel a viewing, or decline a request. Safe to repeat",
    response: sellerConversationSchema,
  },

  "GET /api/admin/conversation-reports": {
    ...FOR_ADMINS,
    summary: "List the conversations that a buyer or a seller has reported, latest first",
    query: pageQuery(20),
    response: pageOf(conversationReportSchema),
  },
  "DELETE /api/admin/conversation-reports/{id}": {
    ...FOR_ADMINS,
    summary: "Close a report on a conversation, which deletes it",
  },
} as const satisfies RouteGroup;
