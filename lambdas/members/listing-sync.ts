import { isDeepStrictEqual } from "node:util";
import { isoAfter, MINUTE_MS } from "#domain/duration.ts";
import { agencyOf } from "#domain/member.ts";
import { listingsOwnedBy, updateListing } from "#lambdas/listings/store.ts";
import { type JobContext, queueStep } from "#lambdas/platform/queue.ts";
import { type Account, accounts, PROFILE_QUEUE, updateAccount } from "./store.ts";

const TIME_TO_STOP_MS = 5000;

/** Late enough that the job sees listings which the index was hiding from the request. */
export function syncDueAt(): string {
  return isoAfter(MINUTE_MS);
}

/** Copies the member's agency onto their listings. False where time ran out. */
export async function syncListings(account: Account, { timeLeftMs }: JobContext): Promise<boolean> {
  const agency = agencyOf(account);
  for await (const listing of listingsOwnedBy(account.id)) {
    if (timeLeftMs() < TIME_TO_STOP_MS) return false;
    if (isDeepStrictEqual(listing.agency, agency)) continue;
    await updateListing(listing.id, (current) =>
      current.user_id === account.id ? { ...current, agency } : current,
    );
  }
  return true;
}

export const finishListingSyncs = queueStep(PROFILE_QUEUE, async (key, context) => {
  const account = await accounts.get(key);
  if (!account?.sync_due_at || !(await syncListings(account, context))) return;
  await updateAccount(account.id, (current) =>
    current.sync_due_at === account.sync_due_at ? { ...current, sync_due_at: null } : current,
  );
});
