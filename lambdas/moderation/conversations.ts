import type { Handler } from "#lambdas/api/handler.ts";
import {
  CONVERSATION_REPORTS,
  conversationReportKey,
  conversationReports,
} from "#lambdas/enquiries/conversation-reports.ts";
import { keyOf } from "#lambdas/platform/table/dynamo.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { logDecision } from "./decision-log.ts";

/** A report can hold 60 KB of messages, and an answer 6 MB. */
const MOST_IN_AN_ANSWER = 25;

export const listConversationReports: Handler<"GET /api/admin/conversation-reports"> = async ({
  query,
}) => {
  const limit = Math.min(query.limit, MOST_IN_AN_ANSWER);
  const page = await ownedPage(CONVERSATION_REPORTS.query, { ...query, limit }, keyOf);
  const found = await conversationReports.getMany(page.items, { consistent: true });
  return { ...page, items: found.sort((a, b) => b.created_at.localeCompare(a.created_at)) };
};

export const closeConversationReport: Handler<
  "DELETE /api/admin/conversation-reports/{id}"
> = async ({ member, params }) => {
  const key = conversationReportKey(params.id);
  const report = await conversationReports.get(key);
  if (!report) return;
  const { id, title, user_id } = report.property;
  await logDecision(member, `${report.id} ${report.created_at}`, {
    action: "close_conversation_report",
    member_id: user_id,
    property_id: id,
    subject: title,
  });
  await conversationReports.delete(key);
};
