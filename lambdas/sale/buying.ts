import { messageSchema } from "#domain/sale/messages.ts";
import { isOver, viewingSchema } from "#domain/sale/viewings.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import {
  conversationReportId,
  conversationReportKey,
  conversationReports,
} from "#lambdas/enquiries/conversation-reports.ts";
import {
  type Conversation,
  conversationsOfBuyer,
  findConversations,
  unreadBy,
} from "#lambdas/enquiries/conversations.ts";
import { findListings } from "#lambdas/listings/store.ts";
import { keyOf, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { diaries, diaryKey, liveViewings } from "./diary.ts";
import { homeOf, shownToBuyer } from "./views.ts";

// A member is the buyer in every conversation that has their address, which sign-up has confirmed.

export const listBuyersConversations: Handler<"GET /api/me/conversations"> = async ({
  member,
  query,
}) => {
  const page = await ownedPage(conversationsOfBuyer(member.email).query, query, keyOf);
  const found = await findConversations(page.items);
  const ids = found.map(({ property }) => property.id);
  const [listings, booked] = await Promise.all([
    findListings(ids),
    diaries.getMany(ids.map(diaryKey), { consistent: true }),
  ]);
  const items = found.flatMap((conversation) => {
    const { id, link_token, property, messages } = conversation;
    if (!link_token) return [];
    const listing = listings.find((one) => one.id === property.id);
    return {
      token: link_token,
      property: homeOf(conversation, shownToBuyer(conversation, listing)),
      latest_message: messages.at(-1) ?? null,
      unread: unreadBy("buyer", conversation),
      viewings: booked
        .filter((diary) => diary.property.id === property.id)
        .flatMap((diary) => liveViewings(diary, id).filter((one) => !isOver(one))),
    };
  });
  return { ...page, items };
};

export async function* buyersConversations(email: string): AsyncGenerator<Conversation> {
  for await (const item of queryItems(conversationsOfBuyer(email).query))
    yield* (await findConversations([keyOf(item)])).filter(({ contact }) => contact);
}

/** For a member's data download. It holds nothing of the seller's but their messages. */
export async function* exportedAsBuyer(email: string): AsyncGenerator<object> {
  for await (const conversation of buyersConversations(email)) {
    const { id, property, contact, confirmed_at, messages, downloads } = conversation;
    const [diary, report] = await Promise.all([
      diaries.get(diaryKey(property.id)),
      conversationReports.get(conversationReportKey(conversationReportId(conversation, "buyer"))),
    ]);
    yield {
      property: { id: property.id, title: property.title },
      contact,
      confirmed_at,
      messages: messageSchema.array().parse(messages),
      viewings: viewingSchema.array().parse(diary ? liveViewings(diary, id) : []),
      downloads,
      report: report && { reason: report.reason, message: report.message, at: report.created_at },
    };
  }
}
