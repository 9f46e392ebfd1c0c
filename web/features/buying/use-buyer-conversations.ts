import { useInfiniteQuery } from "@tanstack/react-query";
import type { BuyerConversationLine } from "#domain/sale/conversation.ts";
import { api } from "#web/shared/api/api.ts";
import { LIVE, type MemberList, PAGED } from "#web/shared/member/member-queries.ts";

export function useBuyerConversations(): MemberList<BuyerConversationLine> {
  const query = useInfiniteQuery({
    ...LIVE,
    ...PAGED,
    queryKey: ["me", "buyer-conversations"],
    queryFn: ({ pageParam: cursor }) => api("GET /api/me/conversations", { query: { cursor } }),
  });
  return { query, items: query.data?.pages.flatMap(({ items }) => items) ?? [] };
}
