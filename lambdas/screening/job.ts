import { z } from "zod";
import type { Listing } from "#domain/listings/listing.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { findListings, writeListing } from "#lambdas/listings/store.ts";
import { callFunction } from "#lambdas/platform/jobs/invoke.ts";
import { pacedBatches, TABLE_PACE } from "#lambdas/platform/jobs/pace.ts";
import type { JobStep } from "#lambdas/platform/jobs/queue.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { changesSince, LATE_CHANGE_MS } from "#lambdas/search/changes.ts";
import { requireCatalogue } from "#lambdas/search/live-catalogue.ts";
import { lacksFingerprint, uploadsIn } from "#lambdas/uploads/store.ts";
import { reportFileKey, reportFiles } from "./report-files.ts";
import { screenListing } from "./screen.ts";
import { countReports } from "./screenings.ts";
import { rememberTakeDown, withRememberedTakeDown } from "./take-downs.ts";

const CURSOR_KEY = { pk: "JOB#screening", sk: "CURSOR" };
/** The next run starts about then, and goes on from where this one stopped. */
const RUN_MS = MINUTE_MS;

/** With none, the job starts from the first listing, as it must after an upgrade or a restore. */
export const screeningCursors = new Entity({
  kind: "screening_cursor",
  owner: { type: "environment" },
  schema: z.object({ screened_until: z.number() }),
  key: () => CURSOR_KEY,
});

/** Supplies what release 0.1.0 did not store, and what a request could not see or finish. */
async function catchUp(listing: Listing): Promise<void> {
  for (const { user_id, id } of (await uploadsIn(listing)).filter(lacksFingerprint))
    await callFunction(environment.IMAGES_FUNCTION, { user_id, id });
  const { moderation } = listing;
  if (moderation && isTakenDown(listing) && !moderation.with_home)
    await rememberTakeDown(listing, { ...moderation, spares_earlier: true });
  if ((await withRememberedTakeDown(listing)) !== listing)
    await writeListing(listing.id, async (now) => now && withRememberedTakeDown(now));
}

async function screenBatch(ids: string[]): Promise<number> {
  const [listings, reported] = await Promise.all([
    findListings(ids, { consistent: true }),
    reportFiles.getMany(ids.map(reportFileKey)),
  ]);
  const results = await Promise.allSettled(
    ids.map(async (id) => {
      const listing = listings.find((one) => one.id === id);
      if (listing) await catchUp(listing);
      if (reported.some(({ property }) => property.id === id)) await countReports(id);
      await screenListing(id);
    }),
  );
  const failures = results.filter((result) => result.status === "rejected");
  for (const { reason } of failures) logger.error("A listing was not screened", loggable(reason));
  return failures.length;
}

/** Screens every listing that has changed. One that fails is tried again by the next run. */
export const screenChanges: JobStep = async () => {
  const startedAt = Date.now();
  const since = (await screeningCursors.get(CURSOR_KEY))?.screened_until ?? 0;
  let screenedUntil = startedAt - LATE_CHANGE_MS;
  let [handled, failed] = [0, 0];
  for await (const batch of pacedBatches(changesSince(since), TABLE_PACE)) {
    const justBefore = (batch[0]?.changedAt ?? since) - 1;
    const isLate = Date.now() - startedAt > RUN_MS;
    if (!isLate) {
      // Without it every priced listing would fail, one by one.
      await requireCatalogue();
      failed += await screenBatch(batch.map(({ id }) => id));
      handled += batch.length;
    }
    if (isLate || failed > 0) screenedUntil = Math.min(screenedUntil, justBefore);
    if (isLate) break;
  }
  if (handled > 0) {
    await screeningCursors.update(CURSOR_KEY, (cursor) =>
      cursor && cursor.screened_until >= screenedUntil ? cursor : { screened_until: screenedUntil },
    );
  }
  if (failed > 0) throw new Error(`${failed} listing(s) could not be screened`);
  return handled;
};
