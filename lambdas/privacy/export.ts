import { TABLE } from "#domain/deployment/table.ts";
import { ALLOWANCES } from "#domain/limits.ts";
import { photoPath } from "#domain/photos/media.ts";
import { memberPartition } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { ordersOf } from "#lambdas/billing/store.ts";
import { inboxPartition } from "#lambdas/enquiries/store.ts";
import { withViewCounts } from "#lambdas/listings/stats.ts";
import { listingsOwnedBy } from "#lambdas/listings/store.ts";
import { reportFiles, reportsAbout } from "#lambdas/moderation/store.ts";
import { spendAllowance } from "#lambdas/platform/http/allowance.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { type Item, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { storeExport } from "./export-file.ts";

const STORAGE_ATTRIBUTES = new Set<string>([
  ...[TABLE, ...Object.values(TABLE.indexes)].flatMap((keys) => [keys.partitionKey, keys.sortKey]),
  TABLE.timeToLive,
  "kind",
  "revision",
  "schema_version",
  // It acts for the member without a sign-in, and an export may be passed around.
  "link_token",
]);

function contentOf(item: Item): Item {
  return Object.fromEntries(Object.entries(item).filter(([name]) => !STORAGE_ATTRIBUTES.has(name)));
}

async function all<Value>(values: AsyncIterable<Value>): Promise<Value[]> {
  const list: Value[] = [];
  for await (const value of values) list.push(value);
  return list;
}

/** By kind, so that whatever else comes to be kept in the partition is exported too. */
async function ownRecords(memberId: string): Promise<Record<string, Item[]>> {
  const records: Record<string, Item[]> = {};
  for await (const item of queryItems({ partition: memberPartition(memberId) })) {
    const kind = String(item.kind);
    records[kind] ??= [];
    records[kind].push(contentOf(item));
  }
  return records;
}

export const exportData: Handler<"GET /api/me/export"> = async ({ member: { id } }) => {
  await spendAllowance(ALLOWANCES.exports, id);
  const [site, { profile, upload = [], ...records }, listings, enquiries, orders, reported] =
    await Promise.all([
      siteUrl(),
      ownRecords(id),
      all(listingsOwnedBy(id)).then(withViewCounts),
      all(queryItems({ partition: inboxPartition(id) })),
      all(ordersOf(id)),
      all(reportFiles.query(reportsAbout(id))),
    ]);
  const url = await storeExport(id, {
    exported_at: new Date().toISOString(),
    site,
    profile: profile?.[0],
    listings,
    enquiries: enquiries.map(contentOf),
    orders,
    photos: upload
      .filter(({ state }) => state === "ready")
      .map((photo) => ({ url: site + photoPath(String(photo.id)), created_at: photo.created_at })),
    // A report's own words could give away who made it.
    reports: reported.flatMap(({ property, reports }) =>
      reports.map(({ reason, created_at }) => ({ property_id: property.id, reason, created_at })),
    ),
    records,
  });
  return { url };
};
