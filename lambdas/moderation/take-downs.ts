import { homeSchema, isSameHome } from "#domain/homes/home.ts";
import { type Listing, listingSchema } from "#domain/listings/listing.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { accountHold } from "#lambdas/listings/account-sync.ts";
import {
  findListing,
  listingNotFound,
  ownedFields,
  updateListing,
} from "#lambdas/listings/store.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { busy } from "#lambdas/platform/http/problem.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { nameOf } from "#lambdas/screening/home-marks.ts";
import { closeReports } from "#lambdas/screening/report-files.ts";
import { screenListing } from "#lambdas/screening/screen.ts";
import { countReports } from "#lambdas/screening/screenings.ts";
import { forgetTakeDown, rememberTakeDown, takenDown } from "#lambdas/screening/take-downs.ts";
import { clearFindings } from "./clearances.ts";
import { logDecision } from "./decision-log.ts";
import { tellOfRestoration, tellOfTakeDown } from "./notices.ts";
import { requireReview } from "./reviews.ts";

const copySchema = listingSchema
  .pick({ id: true, external_id: true, title: true })
  .extend(homeSchema.shape);

/** Changes the seller's other listings of the same home. Answers 503 where time runs out. */
async function changeCopies(
  listing: Listing,
  change: (copy: Listing) => Listing,
  context: JobContext,
): Promise<string[]> {
  const gazetteer = await currentGazetteer();
  const ids = (await ownedFields(listing.user_id, copySchema))
    .filter((other) => other.id !== listing.id && isSameHome(other, listing, gazetteer))
    .filter((other) => nameOf(other) === nameOf(listing))
    .map(({ id }) => id);
  if (!(await writeEach(ids, (id) => updateListing(id, change), context))) throw busy();
  return ids;
}

/** Any that there is no time for are left to the screening job. */
async function screenAll(ids: string[], context: JobContext): Promise<void> {
  await writeEach(ids, (id) => screenListing(id, { isDecided: true }), context);
}

/** A request that fails half-way can be repeated. */
export const takeDownListing: Handler<"PUT /api/admin/properties/{id}/take-down"> = async ({
  member: admin,
  params: { id },
  body: { reason },
  timeLeftMs,
}) => {
  const now = new Date().toISOString();
  const found = await findListing(id);
  if (!found) throw listingNotFound();
  // First, because the job takes a hidden listing out of the queue, and nobody would try again.
  await rememberTakeDown(found, { reason, at: now });
  const listing = await updateListing(id, (current) =>
    isTakenDown(current) && current.moderation?.reason === reason
      ? current
      : takenDown(current, { reason, at: now }),
  );
  if (!listing?.moderation) throw listingNotFound();
  const { user_id: member_id, title: subject, moderation } = listing;
  const copies = await changeCopies(
    listing,
    (copy) => (isTakenDown(copy) ? copy : takenDown(copy, moderation)),
    { timeLeftMs },
  );
  const entry = { action: "take_down", member_id, property_id: id, subject, reason } as const;
  await logDecision(admin, moderation.at, entry);
  const seller = await accounts.get(accountKey(member_id));
  if (seller) await tellOfTakeDown({ admin, seller, at: moderation.at }, listing, reason);
  await closeReports(id, now);
  await countReports(id);
  await screenAll([id, ...copies], { timeLeftMs });
  return requireReview(id);
};

/** The listing itself comes back late, so a request that fails half-way can be repeated. */
export const restoreListing: Handler<"DELETE /api/admin/properties/{id}/take-down"> = async ({
  member: admin,
  params: { id },
  timeLeftMs,
}) => {
  const listing = await findListing(id);
  if (!listing?.moderation || !isTakenDown(listing)) return requireReview(id);
  const seller = await accounts.get(accountKey(listing.user_id));
  if (!seller || seller.closed_at) throw listingNotFound();
  const restored = (current: Listing): Listing =>
    isTakenDown(current) ? { ...current, moderation: accountHold(seller) } : current;

  await forgetTakeDown(listing);
  await clearFindings(restored(listing));
  const copies = await changeCopies(listing, restored, { timeLeftMs });
  const about = { member_id: seller.id, property_id: id, subject: listing.title };
  await logDecision(admin, listing.moderation.at, { action: "restore", ...about });
  await tellOfRestoration({ admin, seller, at: new Date().toISOString() }, listing);
  await updateListing(id, restored);
  await screenAll([id, ...copies], { timeLeftMs });
  return requireReview(id);
};
