import type { Enquiry } from "#domain/people/enquiry.ts";
import { markedIds } from "#lambdas/accounts/shelves.ts";
import type { Entry, Subject } from "#lambdas/counts/subject.ts";
import { minuteOf } from "#lambdas/counts/subtotals.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";

const columns = {
  enquiries: "sum",
  enquiries_24h: "lastDay",
  unread: "sum",
  unanswered: "sum",
  unanswered_24h: "lastDay",
} as const;
type Column = keyof typeof columns;

export function enquiryEntry(enquiry: Enquiry): Entry<Column> {
  const { id, property, agent_ids, status, created_at, waiting_since } = enquiry;
  const isUnanswered = status !== "replied";
  const figures = {
    enquiries: 1,
    enquiries_24h: minuteOf(created_at),
    unread: Number(status === "unread"),
    unanswered: Number(isUnanswered),
    unanswered_24h: isUnanswered ? minuteOf(waiting_since ?? created_at) : 0,
  };
  return { id, seller_id: property.user_id, agent_ids, figures };
}

/** The store passes its readers in, because it imports this file. */
export function enquiriesSubject(
  find: (sellerId: string, ids: string[]) => Promise<Enquiry[]>,
  rowsOf: (sellerId: string, attributes: string[]) => AsyncIterable<Item>,
): Subject<Column> {
  return {
    name: "enquiries",
    columns,
    read: async (sellerId, ids) => (await find(sellerId, ids)).map(enquiryEntry),
    async idsIn({ seller_id, holder_id }) {
      if (holder_id !== seller_id) return markedIds(seller_id, holder_id, ["enquiries"]);
      const ids: string[] = [];
      for await (const { id } of rowsOf(seller_id, ["id"])) ids.push(String(id));
      return ids;
    },
  };
}
