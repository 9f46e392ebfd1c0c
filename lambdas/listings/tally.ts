import { z } from "zod";
import { LIMITS } from "#domain/limits.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { memberPartition } from "#lambdas/accounts/store.ts";
import { countsOf } from "#lambdas/counts/read.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { countedListings } from "./store.ts";

// A listing is counted after it is written, so the count cannot hold the limit when requests race.
// Each create first takes a place in its seller's tally. A crash can leave the tally too high, so
// it starts again from the count whenever it has settled.

/** By then every request that changed the tally has ended, and what it wrote has been counted. */
const SETTLED_AFTER_MS = 2 * MINUTE_MS;
/** From about this size, a seller's listings come from imports. */
const MANY_LISTINGS = 500;

export const NO_ROOM = `A member or an agency can have at most ${formatNumber(LIMITS.listingsPerMember)} listings. Delete one to add another.`;

const tallySchema = z.object({
  user_id: z.string(),
  count: z.number(),
  counted_at: z.string(),
  changed_at: z.string(),
});
type Tally = z.infer<typeof tallySchema>;

export function tallyKey(memberId: string): Key {
  return { pk: memberPartition(memberId), sk: "TALLY" };
}

/** It is in no backup, because a restored table is counted afresh. */
export const tallies = new Entity({
  kind: "tally",
  owner: { type: "environment" },
  schema: tallySchema,
  key: ({ user_id }) => tallyKey(user_id),
});

function isSettled({ changed_at }: Tally): boolean {
  return Date.now() - Date.parse(changed_at) >= SETTLED_AFTER_MS;
}

async function startTally(user_id: string): Promise<Tally> {
  const { listings: count } = await countsOf(countedListings, { id: user_id });
  const now = new Date().toISOString();
  return { user_id, count, counted_at: now, changed_at: now };
}

/** Takes places for up to `wanted` new listings, and answers how many it got. */
export async function takePlaces(memberId: string, wanted: number): Promise<number> {
  let taken = 0;
  if (wanted === 0) return taken;
  await tallies.update(tallyKey(memberId), async (stored) => {
    const tally = stored && !isSettled(stored) ? stored : await startTally(memberId);
    taken = Math.max(0, Math.min(wanted, LIMITS.listingsPerMember - tally.count));
    if (taken === 0) return tally;
    return { ...tally, count: tally.count + taken, changed_at: new Date().toISOString() };
  });
  return taken;
}

export async function hasManyListings(memberId: string): Promise<boolean> {
  const tally = await tallies.get(tallyKey(memberId), { consistent: false });
  return (tally?.count ?? 0) >= MANY_LISTINGS;
}

/** For places that were taken and not used, and for deleted listings. */
export async function freePlaces(memberId: string, freed: number): Promise<void> {
  if (freed === 0) return;
  await tallies.update(
    tallyKey(memberId),
    (tally) =>
      tally && {
        ...tally,
        count: Math.max(0, tally.count - freed),
        changed_at: new Date().toISOString(),
      },
  );
}
