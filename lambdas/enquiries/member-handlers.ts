import type { Handler } from "#lambdas/platform/handler.ts";
import { ownedPage } from "#lambdas/platform/owner-index.ts";
import { enquiries, inboxQuery } from "./store.ts";

export const listEnquiries: Handler<"GET /api/me/enquiries"> = ({ member, query }) =>
  ownedPage(inboxQuery(member.id), query, (item) => enquiries.fromItem(item));
