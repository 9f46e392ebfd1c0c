import ipaddr from "ipaddr.js";
import type { Allowance } from "#domain/limits.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { DAY_MS, HOUR_MS } from "#domain/time/duration.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { Counter } from "#lambdas/platform/table/counter.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { Problem } from "./problem.ts";

/** One household holds a whole IPv6 /64, so that is what counts as its address. */
function household(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

export const rateCounters = new Counter({ kind: "rate", owner: { type: "environment" } });

/** Counts one use by `subject` (an address or a member's id), or answers 429. Windows are fixed, in UTC. */
export async function spendAllowance(
  { limit, per, of }: Allowance,
  subject: string,
): Promise<void> {
  const windowMs = per === "hour" ? HOUR_MS : DAY_MS;
  const now = Date.now();
  const windowEnd = (Math.floor(now / windowMs) + 1) * windowMs;
  // Hashed with a secret, so that the table holds no visitor's address.
  const counter = derivedId(environment.ORIGIN_SECRET, of, household(subject));
  const expiresAt = new Date(windowEnd).toISOString();
  const key = { pk: `RATE#${counter}`, sk: expiresAt };
  if (await rateCounters.addOne(key, "used", { limit, expiresAt })) return;
  const period = per === "hour" ? "an hour" : "a day";
  throw new Problem(
    429,
    `The limit of ${formatNumber(limit)} ${of} ${period} has been reached. Please try again later.`,
    { headers: { "retry-after": String(Math.ceil((windowEnd - now) / 1000)) } },
  );
}
