import { z } from "zod";
import type { Listing, OwnListing } from "#domain/listings/listing.ts";
import { type CountName, type ListingStats, listingStatsSchema } from "#domain/listings/stats.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { nzDay, nzDaysUpTo } from "#domain/time/nz-time.ts";
import { Counter } from "#lambdas/platform/table/counter.ts";
import {
  deleteMatching,
  getItems,
  type Item,
  type Key,
  queryItems,
} from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import type { Owner } from "#lambdas/platform/table/kind.ts";

const DAILY_COUNTS_KEPT_MS = 400 * DAY_MS;

const totalSchema = z.object({ property_id: z.string(), views: z.number().default(0) });

export function statsPartition(listingId: string): string {
  return `STATS#${listingId}`;
}

function totalKey(listingId: string): Key {
  return { pk: statsPartition(listingId), sk: "TOTAL" };
}

const owner: Owner = { type: "listing", itemsOf: (id) => ({ partition: statsPartition(id) }) };

export const statsCounters = new Counter({ kind: "stats", owner });

/** Adds one to the listing's total and to today's count, atomically and without touching the listing. */
export async function countOne(listingId: string, count: CountName): Promise<void> {
  const today = { pk: statsPartition(listingId), sk: `DAY#${nzDay(new Date())}` };
  const set = { property_id: listingId };
  await Promise.all([
    statsCounters.addOne(totalKey(listingId), count, { set }),
    statsCounters.addOne(today, count, { set, expiresAt: isoAfter(DAILY_COUNTS_KEPT_MS) }),
  ]);
}

/** Its key sorts before the days, out of the way of `dailyCounts`, and names no member. */
export const countedSaves = new Entity({
  kind: "counted_save",
  owner,
  schema: z.object({ property_id: z.string(), saver: z.string() }),
  key: ({ property_id, saver }) => ({ pk: statsPartition(property_id), sk: `BY#${saver}` }),
  expiresAt: () => isoAfter(DAILY_COUNTS_KEPT_MS),
});

/** Counts a member once, however often they save and remove the listing. */
export async function countSave(listingId: string, memberId: string): Promise<void> {
  const saver = derivedId("save", listingId, memberId);
  if (await countedSaves.create({ property_id: listingId, saver }))
    await countOne(listingId, "saves");
}

/** A listing that has never been viewed is absent. */
export async function viewCounts(
  listingIds: string[],
  options?: { consistent: boolean },
): Promise<Map<string, number>> {
  const totals = (await getItems(listingIds.map(totalKey), options)).map((item) =>
    totalSchema.parse(item),
  );
  return new Map(totals.map(({ property_id, views }) => [property_id, views]));
}

export async function viewCount(listingId: string): Promise<number> {
  return (await viewCounts([listingId])).get(listingId) ?? 0;
}

export async function withViewCounts(listings: Listing[]): Promise<OwnListing[]> {
  const views = await viewCounts(listings.map(({ id }) => id));
  return listings.map((listing) => ({ ...listing, views_count: views.get(listing.id) ?? 0 }));
}

export async function dailyCounts(listingId: string, dayCount: number): Promise<ListingStats> {
  const [dayBefore, ...days] = nzDaysUpTo(new Date(), dayCount + 1);
  // TOTAL sorts after every day, so one query reads both.
  const items = new Map<unknown, Item>();
  const query = { partition: statsPartition(listingId), sortKey: { above: `DAY#${dayBefore}` } };
  for await (const item of queryItems(query)) items.set(item.sk, item);
  return listingStatsSchema.parse({
    totals: items.get(totalKey(listingId).sk) ?? {},
    days: days.map((day) => ({ ...items.get(`DAY#${day}`), day })),
  });
}

export function deleteStats(listingId: string): Promise<void> {
  return deleteMatching({ partition: statsPartition(listingId) });
}
