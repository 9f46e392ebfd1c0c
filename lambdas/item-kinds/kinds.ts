import type { KindName } from "#domain/deployment/table.ts";
import { closures } from "#lambdas/accounts/closures.ts";
import { accounts } from "#lambdas/accounts/store.ts";
import { rounds } from "#lambdas/alerts/round.ts";
import { watchlists } from "#lambdas/alerts/store.ts";
import { orders } from "#lambdas/billing/store.ts";
import { enquiries } from "#lambdas/enquiries/store.ts";
import { layoutLists } from "#lambdas/imports/layouts.ts";
import { countedSaves, statsCounters } from "#lambdas/listings/stats.ts";
import { listingRecords } from "#lambdas/listings/store.ts";
import { tallies } from "#lambdas/listings/tally.ts";
import { outbox } from "#lambdas/mail/store.ts";
import { reportFiles } from "#lambdas/moderation/store.ts";
import { rateCounters } from "#lambdas/platform/http/allowance.ts";
import type { Item } from "#lambdas/platform/table/dynamo.ts";
import type { ItemKind } from "#lambdas/platform/table/kind.ts";
import { restores } from "#lambdas/restore/marker.ts";
import { savedHomeLists } from "#lambdas/saved-homes/store.ts";
import { reminders } from "#lambdas/stale-homes/store.ts";
import { uploads } from "#lambdas/uploads/store.ts";

/** Every kind of item. Closing an account erases a member's items in this order. */
export const ITEM_KINDS: { [Name in KindName]: ItemKind<Name> } = {
  order: orders,
  listing: listingRecords,
  tally: tallies,
  stats: statsCounters,
  counted_save: countedSaves,
  enquiry: enquiries,
  reports: reportFiles,
  upload: uploads,
  favourites: savedHomeLists,
  saved_searches: watchlists,
  import_layouts: layoutLists,
  reminder: reminders,
  profile: accounts,
  closure: closures,
  mail: outbox,
  rate: rateCounters,
  alert_round: rounds,
  restore: restores,
};

const byName = new Map<unknown, ItemKind>(Object.entries(ITEM_KINDS));

/** Undefined for an item of a kind that only a later release knows. */
export function kindOf(item: Item): ItemKind | undefined {
  return byName.get(item.kind);
}
