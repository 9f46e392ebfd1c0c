import { updateAccount } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { syncListings } from "#lambdas/listings/account-sync.ts";
import { startJob } from "#lambdas/platform/jobs/invoke.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";

export const closeAccount: Handler<"DELETE /api/me"> = async ({ member, timeLeftMs }) => {
  const closed_at = new Date().toISOString();
  const account = await updateAccount(member.id, (current) => ({ ...current, closed_at }));
  // The member cannot ask again, and need not: the scheduled job does whatever fails here.
  const leaveToJob = (error: unknown): void =>
    logger.warn("A step after closing an account failed", loggable(error));
  await syncListings(account, { timeLeftMs }).catch(leaveToJob);
  await startJob("cleanup").catch(leaveToJob);
};
