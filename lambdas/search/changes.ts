import { isSearchable } from "#domain/listings/views.ts";
import { DAY_MS, MINUTE_MS } from "#domain/time/duration.ts";
import {
  CHANGES_PARTITION,
  type ListingRecord,
  listingKey,
  listingRecords,
  TOMBSTONE_LIFE_MS,
} from "#lambdas/listings/store.ts";
import { chunks, queryItems } from "#lambdas/platform/table/dynamo.ts";
import type { Catalogue } from "./engine/catalogue.ts";

/** How late a change may reach `byChange`, through index lag, retries or a slow clock. */
export const LATE_CHANGE_MS = MINUTE_MS;
const BATCH_SIZE = 100;
const BATCHES_AT_ONCE = 4;

type Change = { id: string; changedAt: number };

/** Further back, the tombstones of deleted listings may have expired. */
export function canCatchUpFrom(time: number): boolean {
  return Date.now() - time < TOMBSTONE_LIFE_MS - DAY_MS;
}

/** Each listing's last change, if it came after `since`. Oldest first. */
export async function* changesSince(since: number): AsyncGenerator<Change> {
  const sortKey = { above: new Date(since).toISOString() };
  const query = { partition: CHANGES_PARTITION, sortKey, attributes: ["change_sk"] };
  for await (const { change_sk } of queryItems({ index: "byChange", ...query })) {
    const key = String(change_sk);
    const split = key.indexOf("#");
    yield { id: key.slice(split + 1), changedAt: Date.parse(key.slice(0, split)) };
  }
}

/** Up to `most` changes that a catalogue, last brought up to date at `lookedAt`, does not hold. */
export async function unseenChanges(
  catalogue: Catalogue,
  lookedAt: number,
  most: number,
): Promise<Change[]> {
  const unseen: Change[] = [];
  for await (const change of changesSince(lookedAt - LATE_CHANGE_MS)) {
    if (change.changedAt <= (catalogue.changedAt(change.id) ?? -Infinity)) continue;
    if (unseen.push(change) === most) break;
  }
  return unseen;
}

/** Consistent reads, a few hundred at a time. An item that has gone reads as a tombstone. */
export async function* readRecords(ids: string[]): AsyncGenerator<ListingRecord> {
  for (const group of chunks([...new Set(ids)], BATCH_SIZE * BATCHES_AT_ONCE)) {
    const readAt = new Date().toISOString();
    const batches = await Promise.all(
      chunks(group.map(listingKey), BATCH_SIZE).map((keys) =>
        listingRecords.getMany(keys, { consistent: true }),
      ),
    );
    const found = new Map(batches.flat().map((record) => [record.id, record]));
    for (const id of group) yield found.get(id) ?? { id, changed_at: readAt, listing: null };
  }
}

export function applyRecord(catalogue: Catalogue, record: ListingRecord): void {
  const { listing } = record;
  catalogue.apply({ ...record, listing: listing && isSearchable(listing) ? listing : null });
}
