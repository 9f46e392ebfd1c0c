import { createHash } from "node:crypto";
import { TIER_RULES, type Tier } from "#domain/billing/tiers.ts";
import { DAY_MS, HOUR_MS } from "#domain/time/duration.ts";
import type { Catalogue } from "./catalogue.ts";
import { firstPositions, type Position, scoringEach } from "./order.ts";

const SPOTS = 6;

/**
 * The homes of a tier that are on the home page. Those bought in the last day come first, and the
 * rest are shuffled each hour, so that all get a turn when more have paid than there are spots.
 */
export function promotedHomes(
  catalogue: Catalogue,
  filters: { tier: Tier; showDemoData?: boolean },
  now = Date.now(),
): Position[] {
  const hour = Math.floor(now / HOUR_MS);
  const justBought = now + (TIER_RULES[filters.tier].featuredDays - 1) * DAY_MS;
  const turn = scoringEach((segment, row) => {
    const until = segment.featuredUntil[row] ?? 0;
    if (!(until > now)) return Infinity;
    if (until > justBought) return -until;
    return createHash("sha256").update(`${hour}/${segment.ids[row]}`).digest().readUInt32LE();
  });
  return firstPositions(catalogue.select(filters, now), turn, SPOTS);
}
