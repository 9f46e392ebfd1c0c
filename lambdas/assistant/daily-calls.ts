import { type Allowance, LIMITS } from "#domain/limits.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";

const SITE: Allowance = {
  limit: environment.DAILY_MODEL_CALLS ?? LIMITS.dailyModelCalls,
  per: "day",
  of: "AI requests across the site",
};

/** The same count, stopped early: the last fifth is kept for members' descriptions. */
const VISITORS: Allowance = { ...SITE, limit: SITE.limit - Math.floor(SITE.limit / 5) };

/** A tenth of the site's, but always enough for one whole answer. */
const ADDRESS: Allowance = {
  limit: Math.max(Math.ceil(SITE.limit / 10), LIMITS.toolRounds + 1),
  per: "day",
  of: "AI requests for one visitor",
};

/** Counts one call of the model, by a visitor at this address or else by a member, or answers 429. */
export async function spendModelCall(viewerAddress?: string): Promise<void> {
  if (viewerAddress) await spendAllowance(ADDRESS, viewerAddress);
  await spendAllowance(viewerAddress ? VISITORS : SITE, "everyone");
}
