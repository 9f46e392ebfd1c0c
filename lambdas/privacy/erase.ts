import type { KindName } from "#domain/deployment/table.ts";
import { memberPartition } from "#lambdas/accounts/store.ts";
import { anonymiseOrdersOf } from "#lambdas/billing/store.ts";
import { countTogether } from "#lambdas/counts/changes.ts";
import { eraseCountsOf } from "#lambdas/counts/store.ts";
import { eraseFeedOf } from "#lambdas/feeds/files.ts";
import { ITEM_KINDS } from "#lambdas/item-kinds/kinds.ts";
import { findListing, listingStatuses, writeListing } from "#lambdas/listings/store.ts";
import { eraseDecisionsOf } from "#lambdas/moderation/decision-log.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { deleteMatching } from "#lambdas/platform/table/dynamo.ts";
import { eraseDiariesOf, erasePacksOf } from "#lambdas/sale/erase.ts";
import { releaseRivals } from "#lambdas/screening/screen.ts";
import { eraseReportsOn } from "#lambdas/screening/screenings.ts";
import { eraseHomeMarksOf } from "#lambdas/screening/taken-down-homes.ts";
import { removeUploadsOf } from "#lambdas/uploads/remove.ts";
import { deleteExport } from "./export-file.ts";

/** False where time ran out. */
type Eraser = (memberId: string, context: JobContext) => Promise<boolean>;

async function eraseListing(id: string, memberId: string): Promise<void> {
  // A demo listing can change hands, and the index may not show that yet.
  if ((await findListing(id))?.user_id !== memberId) return;
  await releaseRivals(id);
  // What the listing owns goes first, because only the listing leads to it.
  for (const owner of new Set(Object.values(ITEM_KINDS).map((kind) => kind.owner))) {
    if (owner.type === "listing") await deleteMatching(owner.itemsOf(id));
  }
  await writeListing(id, (current) => (current?.user_id === memberId ? null : current));
}

/** The kinds that need more than deleting. Any other kind of a member's is simply deleted. */
const ERASERS: Partial<Record<KindName, Eraser>> = {
  order: (memberId) => anonymiseOrdersOf(memberId).then(() => true),
  listing: (memberId, context) =>
    countTogether(
      async () =>
        writeEach(await listingStatuses(memberId), ({ id }) => eraseListing(id, memberId), context),
      context,
    ),
  diary: eraseDiariesOf,
  pack: erasePacksOf,
  reports: (memberId) => eraseReportsOn(memberId).then(() => true),
  home_mark: (memberId) => eraseHomeMarksOf(memberId).then(() => true),
  decision: (memberId) => eraseDecisionsOf(memberId).then(() => true),
  upload: removeUploadsOf,
  feed: (agencyId) => eraseFeedOf(agencyId).then(() => true),
};

/** Leaves only the profile and tax records. False where time ran out: call it again. */
export async function eraseHoldings(memberId: string, context: JobContext): Promise<boolean> {
  for (const { kind, owner } of Object.values(ITEM_KINDS)) {
    if (owner.type !== "member" || kind === "profile") continue;
    const erase = ERASERS[kind];
    if (!erase) await deleteMatching(owner.itemsOf(memberId));
    else if (!(await erase(memberId, context))) return false;
  }
  await eraseCountsOf(memberId);
  await deleteExport(memberId);
  // After a rollback, the member's partition can hold kinds that this release does not know.
  await deleteMatching({ partition: memberPartition(memberId) }, ["profile"]);
  return true;
}
