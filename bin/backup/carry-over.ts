import { startingNow, watchlists } from "#lambdas/alerts/store.ts";
import { enquiries } from "#lambdas/enquiries/store.ts";
import { listingRecords } from "#lambdas/listings/store.ts";
import { withoutPendingMail } from "#lambdas/mail/outbox.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** What a kind of item needs besides its new ids. A kind that is not here needs nothing. */
const ADJUSTMENTS: Record<string, (item: Item, original: Item) => Item> = {
  // As a change made now, so that search finds it however far the indexes lag behind the restore.
  listing: (item) =>
    listingRecords.toItem({
      ...listingRecords.fromItem(item),
      changed_at: new Date().toISOString(),
    }),
  profile: (item, original) => ({ ...item, first_id: original.first_id ?? original.id }),

  // The old site may have sent these after the backup was made.
  mail: withoutPendingMail,
  enquiry: (item) => enquiries.toItem({ ...enquiries.fromItem(item), notice_due_at: null }),
  saved_searches: (item) => watchlists.toItem({ ...watchlists.fromItem(item), ...startingNow() }),
};

/** An item as its new environment must hold it, with members' new ids in every key and value. */
export function carryOver(original: Item, newIds: Map<string, string>): Item {
  const item: Item = JSON.parse(JSON.stringify(original).replace(ID, (id) => newIds.get(id) ?? id));
  return ADJUSTMENTS[String(item.kind)]?.(item, original) ?? item;
}
