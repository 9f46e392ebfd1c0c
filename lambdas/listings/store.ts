import { z } from "zod";
import {
  type LedgerEntry,
  ledgerEntrySchema,
  openingLedger,
  promotionOf,
} from "#domain/billing/ledger.ts";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { type Caller, mayManage } from "#domain/listings/access.ts";
import { type Listing, listingSchema } from "#domain/listings/listing.ts";
import { sizeRefusal } from "#domain/listings/size.ts";
import { isPublic, isSearchable, isTakenDown, listedAt } from "#domain/listings/views.ts";
import { cellOf, saleOf } from "#domain/market/sold-listings.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { dropMarks } from "#lambdas/accounts/shelves.ts";
import { countingWrites } from "#lambdas/counts/changes.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import type { Item, Key, Query } from "#lambdas/platform/table/dynamo.ts";
import { Entity, type IndexKeys } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";
import { Timeline } from "#lambdas/platform/table/timeline.ts";
import { listingEntry, listingsSubject } from "./counted.ts";
import { withPlace } from "./migrations.ts";
import { listingMarks, prepareAgencyWrite } from "./shelving.ts";

export const FOR_SALE_PARTITION = "FOR_SALE";
export const CHANGES_PARTITION = "CHANGES";
export const TAKEN_DOWN_QUEUE = "taken-down";
export const TOMBSTONE_LIFE_MS = 7 * DAY_MS;

/** By when they went on sale. It leaves out the demo's, and those that are taken down. */
export const LISTINGS = new Timeline("listings", "byQueue");

const KIND = "listing";

/** `listing` is null in a tombstone, which tells catalogues that the listing has gone. */
const listingRecordSchema = z.object({
  id: z.string(),
  changed_at: z.string(),
  listing: listingSchema.nullable(),
  /** Its payments, once it has had one. They share its item so that both change in one write. */
  ledger: z.array(ledgerEntrySchema).optional(),
  /** Set in a tombstone that never expires, so that no import derives the same id for another home. */
  keeps_id: z.literal(true).optional(),
});
export type ListingRecord = z.infer<typeof listingRecordSchema>;

export function listingKey(id: string): Key {
  return { pk: `PROPERTY#${id}`, sk: "LISTING" };
}

/** In `byTierRank`, which a sold listing has no other use for. */
export function soldPartition(cell: string): string {
  return `SOLD#${cell}`;
}

function indexKeys({ id, changed_at, listing }: ListingRecord): IndexKeys {
  const byChange = { pk: CHANGES_PARTITION, sk: `${changed_at}#${id}` };
  if (!listing) return { byChange };
  const sale = saleOf(listing);
  return {
    byChange,
    byOwner: ownerKey(listing.user_id, KIND, listing),
    byQueue: isTakenDown(listing)
      ? queueKey(TAKEN_DOWN_QUEUE, listing.moderation?.at ?? null, id)
      : !listing.is_demo && LISTINGS.key(listing.listed_at, id),
    byTierRank: isSearchable(listing)
      ? {
          pk: FOR_SALE_PARTITION,
          sk: `${TIER_RULES[listing.tier].rank}#${listedAt(listing)}#${id}`,
        }
      : sale && { pk: soldPartition(cellOf(sale)), sk: `${sale.sold_at}#${id}` },
  };
}

export const countedListings = listingsSubject(listingKey, ownedListingsQuery);

export const listingRecords = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: ownedListingsQuery },
  schema: listingRecordSchema,
  key: ({ id }) => listingKey(id),
  indexKeys,
  migrations: { 2: withPlace },
  expiresAt: ({ listing, keeps_id, changed_at }) =>
    listing || keeps_id ? null : isoAfter(TOMBSTONE_LIFE_MS, changed_at),
  isErased: ({ listing }) => listing === null,
  // A catalogue that is being built could miss a listing as it moves. It will then see the change.
  onMove: (record) => ({ ...record, changed_at: nextChangeTime(record) }),
  aroundWrite: countingWrites(countedListings, ({ listing }) => listing && listingEntry(listing)),
});

export function listingNotFound(): Problem {
  return new Problem(404, "Property not found");
}

export function listingFromItem(item: Item): Listing | null {
  return listingRecords.fromItem(item).listing;
}

export async function findListing(id: string): Promise<Listing | null> {
  return (await listingRecords.get(listingKey(id)))?.listing ?? null;
}

/** Those that exist, in the order asked for. */
export async function findListings(
  ids: string[],
  options?: { consistent: boolean },
): Promise<Listing[]> {
  const records = await listingRecords.getMany(ids.map(listingKey), options);
  const byId = new Map(records.map(({ id, listing }) => [id, listing]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function requirePublicListing(id: string): Promise<Listing> {
  const listing = await findListing(id);
  if (!listing || !isPublic(listing)) throw listingNotFound();
  return listing;
}

/** Someone else's listing answers exactly as a missing one does. */
export function requireManageable(member: Caller, listing: Listing | null): Listing {
  if (!listing || !mayManage(member, listing)) throw listingNotFound();
  return listing;
}

export function requireRoomFor(listing: Listing, before: Listing | null): void {
  const refusal = sizeRefusal(listing, before);
  if (refusal) throw new Problem(400, refusal, { errors: [{ field: "images", detail: refusal }] });
}

/**
 * The one way to write a listing. `change` gets null where there is none, and returns its
 * argument to write nothing or null to delete. It may run more than once.
 */
export async function writeListing<Next extends Listing | null>(
  id: string,
  change: (current: Listing | null, isDeleted: boolean) => Next | Promise<Next>,
): Promise<Next> {
  let before: Listing | null = null;
  const record = await listingRecords.update(listingKey(id), async (current) => {
    before = current?.listing ?? null;
    const listing = await change(before, current?.listing === null);
    if (listing === before) return current;
    if (listing) requireRoomFor(listing, before);
    if (listing?.agent_ids) await prepareAgencyWrite(before, listing);
    const changed_at = nextChangeTime(current);
    if (!listing && before?.imported) return { id, listing, changed_at, keeps_id: true as const };
    if (!listing || !before || !current?.ledger) return { id, listing, changed_at };
    // Once a listing has been paid for, only its ledger moves its tier.
    const { tier, featured_until } = before;
    return { ...current, listing: { ...listing, tier, featured_until }, changed_at };
  });
  const after = record?.listing ?? null;
  const readAgain = async () => listingMarks(await findListing(id));
  // A mark that is left behind is passed over when its shelf is read.
  await dropMarks(listingMarks(after), listingMarks(before), readAgain).catch((error: unknown) =>
    logger.warn("A listing's old marks were left", { id, ...loggable(error) }),
  );
  return after as Next;
}

/** Later than the last change whatever this clock says, so that each change has its own index key. */
function nextChangeTime(previous: ListingRecord | null): string {
  return new Date(
    Math.max(Date.now(), previous ? Date.parse(previous.changed_at) + 1 : 0),
  ).toISOString();
}

/** Changes a listing, if it exists. */
export function updateListing(
  id: string,
  change: (current: Listing) => Listing,
): Promise<Listing | null> {
  return writeListing(id, (current) => current && change(current));
}

function ledgerOf(record: ListingRecord | null): LedgerEntry[] {
  return record?.listing ? (record.ledger ?? openingLedger(record.listing)) : [];
}

export async function findLedger(
  id: string,
): Promise<{ listing: Listing | null; ledger: LedgerEntry[] }> {
  const record = await listingRecords.get(listingKey(id));
  return { listing: record?.listing ?? null, ledger: ledgerOf(record) };
}

/** Changes a listing's payments and, with them, its tier. A listing that has gone has none. */
export async function updateLedger(
  id: string,
  change: (ledger: LedgerEntry[], listing: Listing) => LedgerEntry[],
): Promise<LedgerEntry[]> {
  const record = await listingRecords.update(listingKey(id), (current) => {
    if (!current?.listing) return current;
    const before = ledgerOf(current);
    const ledger = change(before, current.listing);
    if (ledger === before) return current;
    const listing = { ...current.listing, ...promotionOf(ledger) };
    return { id, listing, ledger, changed_at: nextChangeTime(current) };
  });
  return ledgerOf(record);
}

export function ownedListingsQuery(memberId: string): Query {
  return ownedBy(memberId, KIND);
}

/** Reads only the fields of `schema`, from each of a member's listings. */
export async function ownedFields<Schema extends z.ZodObject>(
  memberId: string,
  schema: Schema,
): Promise<z.infer<Schema>[]> {
  const attributes = Object.keys(schema.shape).map((field) => `listing.${field}`);
  const owned = [];
  for await (const { listing } of listingRecords.queryAttributes({
    ...ownedListingsQuery(memberId),
    attributes,
  })) {
    owned.push(schema.parse(listing));
  }
  return owned;
}

const statusSchema = listingSchema.pick({ id: true, status: true });

export function listingStatuses(memberId: string): Promise<Pick<Listing, "id" | "status">[]> {
  return ownedFields(memberId, statusSchema);
}
