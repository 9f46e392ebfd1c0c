import type { Listing } from "#domain/listings/listing.ts";
import { agencyOf } from "#domain/people/member.ts";
import type { ImportedRow } from "#domain/routes/imports.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import type { Member } from "#lambdas/accounts/guard.ts";
import { findListings, requireRoomFor, writeListing } from "#lambdas/listings/store.ts";
import { Problem, toProblem } from "#lambdas/platform/http/problem.ts";
import { pacedBatches, TABLE_PACE } from "#lambdas/platform/jobs/pace.ts";
import { backOff } from "#lambdas/platform/table/retry.ts";
import { checkImages, claimImages } from "#lambdas/uploads/claims.ts";
import type { MatchedRecord } from "./match.ts";
import { applyStatement, changedFields } from "./merge.ts";
import { isRejection, type Rejection, RowError } from "./record.ts";

export type Outcome = ImportedRow | Rejection;
type Run = { member: Member; dryRun: boolean; timeLeftMs: () => number };

const TIME_TO_ANSWER_MS = 7 * SECOND_MS;

function describe(row: number, before: Listing | null, after: Listing): ImportedRow {
  const changes = before ? changedFields(before, after) : [];
  return {
    row,
    action: before ? (changes.length > 0 ? "updated" : "unchanged") : "created",
    id: after.id,
    title: after.title,
    address: `${after.address_line1}, ${after.suburb}`,
    changes,
  };
}

async function importRecord(
  record: MatchedRecord,
  read: Listing | null,
  { member, dryRun }: Run,
): Promise<Outcome> {
  const { row, id } = record;
  const origin = { id, user_id: member.id, agency: agencyOf(member) };
  const apply = (current: Listing | null): Listing =>
    applyStatement(current, record, origin, new Date().toISOString());
  try {
    const planned = apply(read);
    if (planned === read) return describe(row, read, planned);
    requireRoomFor(planned, read);
    const use = { memberId: member.id, listingId: id, images: planned.images, held: read?.images };
    await (dryRun ? checkImages(use) : claimImages(use));
    return describe(row, read, dryRun ? planned : await writeListing(id, apply));
  } catch (error) {
    const isRowsFault =
      error instanceof RowError || (error instanceof Problem && error.status === 400);
    if (isRowsFault) return { row, message: error.message };
    throw error;
  }
}

/** Outlasts throttling for as long as the request has time. Null once it has none. */
async function persistently<Value>(run: Run, work: () => Promise<Value>): Promise<Value | null> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (toProblem(error).status !== 503) throw error;
      if (run.timeLeftMs() < TIME_TO_ANSWER_MS) return null;
      await backOff(Math.min(attempt, 10));
    }
  }
}

async function importBatch(
  batch: (MatchedRecord | Rejection)[],
  run: Run,
): Promise<(Outcome | null)[]> {
  const ids = batch.flatMap((record) => (isRejection(record) ? [] : record.id));
  const listings = await persistently(run, () => findListings(ids, { consistent: true }));
  if (!listings) return [null];
  return Promise.all(
    batch.map((record) => {
      if (isRejection(record)) return record;
      const read = listings.find(({ id }) => id === record.id) ?? null;
      return persistently(run, () => importRecord(record, read, run));
    }),
  );
}

/** The outcomes of the first records, in order: all of them, unless time runs short. */
export async function runImport(
  records: (MatchedRecord | Rejection)[],
  run: Run,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for await (const batch of pacedBatches(records, TABLE_PACE)) {
    if (outcomes.length > 0 && run.timeLeftMs() < TIME_TO_ANSWER_MS) break;
    for (const outcome of await importBatch(batch, run)) {
      if (!outcome) return outcomes;
      outcomes.push(outcome);
    }
  }
  return outcomes;
}
