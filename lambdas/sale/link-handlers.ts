import { ALLOWANCES, LIMITS } from "#domain/limits.ts";
import { whenOf } from "#domain/sale/viewings.ts";
import type { Handlers } from "#lambdas/api/handler.ts";
import { confirmed, withContact, withSideEdit } from "#lambdas/enquiries/conversation-changes.ts";
import { reportConversation } from "#lambdas/enquiries/conversation-reports.ts";
import {
  requireLinkedConversation,
  updateLinkedConversation,
} from "#lambdas/enquiries/conversations.ts";
import { downloadUrl } from "#lambdas/packs/files.ts";
import { findPack } from "#lambdas/packs/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { askedTimes, withBooking } from "./diary-changes.ts";
import { eraseBuyerSide } from "./erase.ts";
import { sendMessage, spendOnMail } from "./send-message.ts";
import { bookViewing, cancelViewings } from "./viewings.ts";
import { buyerView, requireOpen, settingOf, shownToBuyer } from "./views.ts";

/** What a buyer does from their link. Writing, booking or downloading confirms their address. */
export const linkHandlers: Handlers<"conversations"> = {
  "GET /api/conversations/{token}": async ({ params }) =>
    buyerView(await requireLinkedConversation(params.token)),

  "PUT /api/conversations/{token}": async ({ params, body }) => {
    const conversation = await updateLinkedConversation(
      await requireLinkedConversation(params.token),
      (current) => {
        const edited = withSideEdit(
          body.is_confirmed ? confirmed(current) : current,
          "buyer",
          body,
        );
        return body.contact ? withContact(edited, body.contact) : edited;
      },
    );
    if (body.is_blocking) await cancelViewings(conversation, "buyer");
    return buyerView(conversation);
  },

  "DELETE /api/conversations/{token}": async ({ params }) =>
    eraseBuyerSide(await requireLinkedConversation(params.token)),

  "GET /api/conversations/{token}/messages": async ({ params }) => ({
    items: (await requireLinkedConversation(params.token)).messages,
  }),

  "POST /api/conversations/{token}/messages": async (request) =>
    sendMessage(await requireLinkedConversation(request.params.token), "buyer", request),

  "POST /api/conversations/{token}/reports": async ({ params, body, viewerAddress }) => {
    const conversation = await requireLinkedConversation(params.token);
    await spendAllowance(ALLOWANCES.reports, viewerAddress);
    await reportConversation(conversation, "buyer", body);
  },

  "POST /api/conversations/{token}/viewings": async ({ params, body }) => {
    const linked = await requireLinkedConversation(params.token);
    requireOpen(linked, await settingOf(linked), "buyer");
    await spendOnMail(linked, "buyer");
    const conversation = await updateLinkedConversation(linked, confirmed);
    await bookViewing(conversation, "buyer", (diary) => withBooking(diary, conversation.id, body));
    if (!body.start_time) return buyerView(conversation);
    // A request awaits an answer, so it reaches the seller as an unread message.
    const message = `I would like to view the home on ${whenOf(askedTimes(body.start_time))}.`;
    await sendMessage(conversation, "buyer", { body: { message }, headers: {} });
    return buyerView(await requireLinkedConversation(params.token));
  },

  "DELETE /api/conversations/{token}/viewings/{viewingId}": async ({ params }) => {
    const conversation = await requireLinkedConversation(params.token);
    await cancelViewings(conversation, "buyer", params.viewingId);
    return buyerView(conversation);
  },

  "POST /api/conversations/{token}/downloads": async ({ params, body: { document_id } }) => {
    const conversation = await requireLinkedConversation(params.token);
    const setting = await settingOf(conversation);
    const listing = shownToBuyer(conversation, setting.listing);
    const documents = listing ? (await findPack(listing)).documents : [];
    const document = documents.find(({ id }) => id === document_id);
    if (!document) throw new Problem(404, "This document is no longer available.");
    requireOpen(conversation, setting, "buyer");
    await spendAllowance(ALLOWANCES.downloads, conversation.id);
    const { version } = document;
    await updateLinkedConversation(conversation, (current) => {
      const others = current.downloads.filter((one) => one.document_id !== document_id);
      const download = { document_id, version, at: new Date().toISOString() };
      return {
        ...confirmed(current),
        downloads: [...others.slice(-2 * LIMITS.documents), download],
      };
    });
    return { url: await downloadUrl(document) };
  },
};
