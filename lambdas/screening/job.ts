import type { Listing } from "#domain/listings/listing.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { findListings, writeListing } from "#lambdas/listings/store.ts";
import { callFunction } from "#lambdas/platform/jobs/lambda.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { changeFollower } from "#lambdas/search/follow-changes.ts";
import { requireCatalogue } from "#lambdas/search/live-catalogue.ts";
import { lacksFingerprint, uploadsIn } from "#lambdas/uploads/store.ts";
import { reportFileKey, reportFiles } from "./report-files.ts";
import { screenListing } from "./screen.ts";
import { countReports } from "./screenings.ts";
import { rememberTakeDown, withRememberedTakeDown } from "./take-downs.ts";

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
  // Without it every priced listing would fail, one by one.
  await requireCatalogue();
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

export const screenChanges = changeFollower("screening", screenBatch);
