import { UpdateCommand } from "@aws-sdk/lib-dynamodb";
import { z } from "zod";
import { SCHEMA_VERSION, TABLE } from "#domain/deployment/table.ts";
import type { Listing, OwnListing } from "#domain/listings/listing.ts";
import { type Counter, type ListingStats, listingStatsSchema } from "#domain/listings/stats.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { nzDay, nzDaysUpTo } from "#domain/time/nz-time.ts";
import {
  deleteMatching,
  dynamo,
  getItems,
  type Item,
  type Key,
  queryItems,
  TableName,
} from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";

const DAILY_COUNTS_KEPT_MS = 400 * DAY_MS;

const totalSchema = z.object({ property_id: z.string(), views: z.number().default(0) });

export function statsPartition(listingId: string): string {
  return `STATS#${listingId}`;
}

function totalKey(listingId: string): Key {
  return { pk: statsPartition(listingId), sk: "TOTAL" };
}

async function add(listingId: string, key: Key, counter: Counter, ttl?: number): Promise<void> {
  const expiry = ttl ? ", #ttl = :ttl" : "";
  await dynamo.send(
    new UpdateCommand({
      TableName,
      Key: key,
      UpdateExpression: `ADD #counter :one SET property_id = :id, kind = :kind, schema_version = :version${expiry}`,
      ExpressionAttributeNames: { "#counter": counter, ...(ttl && { "#ttl": TABLE.timeToLive }) },
      ExpressionAttributeValues: {
        ":one": 1,
        ":id": listingId,
        ":kind": "stats",
        ":version": SCHEMA_VERSION,
        ":ttl": ttl,
      },
    }),
  );
}

/** Adds one to the listing's total and to today's count, atomically and without touching the listing. */
export async function countOne(listingId: string, counter: Counter): Promise<void> {
  const now = new Date();
  const today = { pk: statsPartition(listingId), sk: `DAY#${nzDay(now)}` };
  const ttl = Math.ceil((now.getTime() + DAILY_COUNTS_KEPT_MS) / 1000);
  await Promise.all([
    add(listingId, totalKey(listingId), counter),
    add(listingId, today, counter, ttl),
  ]);
}

/** Its key sorts before the days, out of the way of `dailyCounts`, and names no member. */
const countedSaves = new Entity({
  kind: "counted_save",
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
export async function viewCounts(listingIds: string[]): Promise<Map<string, number>> {
  const totals = (await getItems(listingIds.map(totalKey))).map((item) => totalSchema.parse(item));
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
