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

/** Stands for a visitor in one matter. It is hashed with a secret, so the table holds no address. */
export function visitorId(address: string, matter: string): string {
  return derivedId(environment.ORIGIN_SECRET, matter, household(address));
}

/** Windows are fixed, in UTC. */
function windowEnd({ per }: Allowance): number {
  const windowMs = per === "hour" ? HOUR_MS : DAY_MS;
  return (Math.floor(Date.now() / windowMs) + 1) * windowMs;
}

/** Counts one use by `subject` (an address or an id). False where the allowance is used up. */
export function tryAllowance(allowance: Allowance, subject: string): Promise<boolean> {
  const expiresAt = new Date(windowEnd(allowance)).toISOString();
  const key = { pk: `RATE#${visitorId(subject, allowance.of)}`, sk: expiresAt };
  return rateCounters.addOne(key, "used", { limit: allowance.limit, expiresAt });
}

/** Counts one use, or answers 429. */
export async function spendAllowance(allowance: Allowance, subject: string): Promise<void> {
  if (await tryAllowance(allowance, subject)) return;
  const { limit, per, of } = allowance;
  const period = per === "hour" ? "an hour" : "a day";
  throw new Problem(
    429,
    `The limit of ${formatNumber(limit)} ${of} ${period} has been reached. Please try again later.`,
    { headers: { "retry-after": String(Math.ceil((windowEnd(allowance) - Date.now()) / 1000)) } },
  );
}
