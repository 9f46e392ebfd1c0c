import type { Listing } from "#domain/listings/listing.ts";
import type { Signal } from "#domain/trust/signals.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListing, findListings } from "#lambdas/listings/store.ts";
import { findSignals } from "#lambdas/screening/find-signals.ts";
import { markBothFine } from "#lambdas/screening/home-marks.ts";
import { closeReports, reportFileKey, reportFiles } from "#lambdas/screening/report-files.ts";
import { screenListing } from "#lambdas/screening/screen.ts";
import { countReports, updateScreening } from "#lambdas/screening/screenings.ts";
import { uploadsIn } from "#lambdas/uploads/store.ts";
import { logDecision } from "./decision-log.ts";
import { requireReview } from "./reviews.ts";

const MOST_REMEMBERED = 200;

async function allowRivals(listing: Listing, signals: Signal[]): Promise<void> {
  const rivalIds = signals.flatMap(({ reason, other_property_id }) =>
    reason === "duplicate_home" ? (other_property_id ?? []) : [],
  );
  for (const rival of await findListings(rivalIds)) await markBothFine(listing, rival);
}

async function clear(listing: Listing, signals: Signal[]): Promise<void> {
  await updateScreening(listing.id, (screening) => {
    const ids = new Set([...screening.cleared, ...signals.map(({ id }) => id)]);
    return { ...screening, cleared: [...ids].slice(-MOST_REMEMBERED) };
  });
}

/**
 * An administrator who restores a listing has seen it, so it must not go straight back on hold.
 * That says nothing for its rivals.
 */
export async function clearFindings(listing: Listing): Promise<void> {
  const signals = await findSignals(listing, await uploadsIn(listing));
  await clear(
    listing,
    signals.filter(({ is_suspect }) => is_suspect),
  );
}

export const clearListing: Handler<"POST /api/admin/properties/{id}/clearances"> = async ({
  member: admin,
  params: { id },
  body: { signal_ids },
}) => {
  const review = await requireReview(id);
  const listing = await findListing(id);
  const signals = review.signals.filter((signal) => signal_ids?.includes(signal.id) ?? true);
  if (!listing || signals.length === 0) return review;
  await allowRivals(listing, signals);
  await clear(listing, signals);
  const about = { member_id: listing.user_id, property_id: id, subject: listing.title };
  await logDecision(admin, signals.map((signal) => signal.id).join(), {
    action: "clear",
    ...about,
  });

  await screenListing(id, { isDecided: true });
  return requireReview(id);
};

export const dismissReports: Handler<"POST /api/admin/properties/{id}/dismissals"> = async ({
  member: admin,
  params: { id },
  body: { until = new Date().toISOString() },
}) => {
  const review = await requireReview(id);
  const file = await reportFiles.get(reportFileKey(id));
  const first = file?.reports[0];
  if (first && first.created_at <= until) {
    const about = { member_id: file.property.user_id, property_id: id, subject: review.title };
    await logDecision(admin, first.created_at, { action: "dismiss", ...about });
  }
  await closeReports(id, until);
  await countReports(id);
  return { ...review, reports: review.reports.filter(({ created_at }) => created_at > until) };
};
