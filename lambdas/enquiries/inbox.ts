import type { PageQuery } from "#domain/input/paging.ts";
import { type Actor, wholeAccountIds } from "#lambdas/accounts/agencies.ts";
import { onShelf } from "#lambdas/accounts/shelves.ts";
import { countsOf } from "#lambdas/counts/read.ts";
import { inIndex, merged, type Positioned } from "#lambdas/platform/table/owner-index.ts";
import { mayAnswer } from "./answerers.ts";
import {
  countedEnquiries,
  enquiries,
  enquiryKey,
  enquiryMarks,
  findEnquiries,
  inboxQuery,
  type StoredEnquiry,
} from "./store.ts";

// A member's inbox: the enquiries about their own listings, and their share of their agency's.

type Enquiries = AsyncGenerator<Positioned<StoredEnquiry>>;

export function shelvedEnquiries(
  agency_id: string,
  holder_id: string,
  query: PageQuery,
): Enquiries {
  return onShelf({ agency_id, holder_id, name: "enquiries" }, query, {
    load: (ids) => findEnquiries(agency_id, ids),
    marksOf: enquiryMarks,
  });
}

function givenToAgent({ id, agency }: Actor, query: PageQuery): Enquiries[] {
  return agency?.role === "agent" ? [shelvedEnquiries(agency.id, id, query)] : [];
}

export function inboxOf(actor: Actor, query: PageQuery): Enquiries {
  const owned = wholeAccountIds(actor).map((id) =>
    inIndex(inboxQuery(id), query, (item) => enquiries.fromItem(item)),
  );
  return merged([...owned, ...givenToAgent(actor, query)]);
}

export async function findOwnEnquiry(actor: Actor, id: string): Promise<StoredEnquiry | null> {
  const shared = actor.agency && (await enquiries.get(enquiryKey(actor.agency.id, id)));
  if (!shared) return enquiries.get(enquiryKey(actor.id, id));
  return (await mayAnswer(actor, shared)) ? shared : null;
}

export async function countEnquiries(
  actor: Actor,
): Promise<Record<"enquiries" | "enquiries_24h" | "unread" | "waiting", number>> {
  const { unanswered, unanswered_24h, ...counts } = await countsOf(countedEnquiries, actor);
  return { ...counts, waiting: unanswered - unanswered_24h };
}
