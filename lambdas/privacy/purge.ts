import { isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { closureId, closures, SWEEP_QUEUE } from "#lambdas/accounts/closures.ts";
import { deleteUser } from "#lambdas/accounts/cognito.ts";
import { accounts, memberPartition, PURGE_QUEUE } from "#lambdas/accounts/store.ts";
import { anonymiseOrdersOf } from "#lambdas/billing/store.ts";
import { inboxPartition } from "#lambdas/enquiries/store.ts";
import { deleteStats } from "#lambdas/listings/stats.ts";
import { findListing, listingStatuses, writeListing } from "#lambdas/listings/store.ts";
import { cancelMailTo } from "#lambdas/mail/outbox.ts";
import { reportsAbout } from "#lambdas/moderation/store.ts";
import { type JobContext, queueStep } from "#lambdas/platform/jobs/queue.ts";
import { deleteMatching } from "#lambdas/platform/table/dynamo.ts";
import { inPacedBatches } from "#lambdas/platform/table/pace.ts";
import { removeUploadsOf } from "#lambdas/uploads/remove.ts";
import { deleteExport } from "./export-file.ts";

/** Longer than a request can run and an index can be expected to lag. */
const SWEEP_AFTER_MS = 5 * MINUTE_MS;

async function deleteListing(id: string, memberId: string): Promise<void> {
  // A demo listing can change hands, and the index may not show that yet.
  const listing = await findListing(id);
  if (listing?.user_id !== memberId) return;
  // The counts go first, because only the listing leads to them.
  await deleteStats(id);
  await writeListing(id, (current) => (current?.user_id === memberId ? null : current));
}

/** Leaves only the profile and tax records. False where time ran out: call it again. */
async function deleteHoldings(memberId: string, context: JobContext): Promise<boolean> {
  await anonymiseOrdersOf(memberId);
  const listings = await listingStatuses(memberId);
  if (!(await inPacedBatches(listings, ({ id }) => deleteListing(id, memberId), context)))
    return false;
  await deleteMatching({ partition: inboxPartition(memberId) });
  await deleteMatching(reportsAbout(memberId));
  await deleteExport(memberId);
  if (!(await removeUploadsOf(memberId, context))) return false;
  await deleteMatching({ partition: memberPartition(memberId) }, ["profile"]);
  return true;
}

/** The profile is what queues the purge, so it goes last, and a run cut short is taken up again. */
export const purgeClosedAccounts = queueStep(PURGE_QUEUE, async (key, context) => {
  const account = await accounts.get(key);
  if (!account?.closed_at) return;
  const { id, email } = account;
  await cancelMailTo(email);
  if (!(await deleteHoldings(id, context))) return;
  await deleteUser(id);
  await closures.create({ id: closureId(id), member_id: id, sweep_at: isoAfter(SWEEP_AFTER_MS) });
  await accounts.delete(key);
});

/** Catches what the purge could not see: the write of a request under way, or of a lagging index. */
export const sweepClosedAccounts = queueStep(SWEEP_QUEUE, async (key, context) => {
  const closure = await closures.get(key);
  if (!closure?.member_id || !(await deleteHoldings(closure.member_id, context))) return;
  await closures.update(key, () => ({ ...closure, member_id: null }));
});
