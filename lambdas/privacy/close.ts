import { syncListings } from "#lambdas/members/listing-sync.ts";
import { updateAccount } from "#lambdas/members/store.ts";
import type { Handler } from "#lambdas/platform/handler.ts";
import { startJob } from "#lambdas/platform/start-job.ts";
import { loggable, logger } from "#lambdas/platform/telemetry.ts";

export const closeAccount: Handler<"DELETE /api/me"> = async ({ member, timeLeftMs }) => {
  const closed_at = new Date().toISOString();
  const account = await updateAccount(member.id, (current) => ({ ...current, closed_at }));
  // The member cannot ask again, and need not: the scheduled job does whatever fails here.
  const leaveToJob = (error: unknown): void =>
    logger.warn("A step after closing an account failed", loggable(error));
  await syncListings(account, { timeLeftMs }).catch(leaveToJob);
  await startJob("cleanup").catch(leaveToJob);
};
