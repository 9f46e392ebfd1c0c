import { type ListingRecord, listingKey, listingRecords } from "#lambdas/listings/store.ts";
import { getItems } from "#lambdas/platform/dynamo.ts";

/** About 10 MB. Tiers and recency put the same homes at the top of many searches. */
const REMEMBERED = 2000;

/** Least recently used first. */
const recent = new Map<string, ListingRecord>();

function remember(record: ListingRecord): void {
  recent.delete(record.id);
  recent.set(record.id, record);
  for (const id of recent.keys()) {
    if (recent.size <= REMEMBERED) break;
    recent.delete(id);
  }
}

async function areUnchanged(records: ListingRecord[]): Promise<boolean> {
  const keys = records.map(({ id }) => listingKey(id));
  const items = await getItems(keys, { attributes: ["id", "changed_at"] });
  const changeTimes = new Map(items.map(({ id, changed_at }) => [id, changed_at]));
  return records.every(({ id, changed_at }) => changeTimes.get(id) === changed_at);
}

/**
 * The table is asked every time. But where a whole page has been read before, it is asked only for
 * the times of change, which costs the same units and saves sending and parsing the listings.
 */
export async function readPageRecords(ids: string[]): Promise<ListingRecord[]> {
  const known = ids.flatMap((id) => recent.get(id) ?? []);
  const isCurrent = known.length === ids.length && (await areUnchanged(known));
  const records = isCurrent ? known : await listingRecords.getMany(ids.map(listingKey));
  for (const record of records) remember(record);
  return records;
}
