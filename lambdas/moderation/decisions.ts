import { isTakenDown } from "#domain/listings/views.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { accountHold } from "#lambdas/listings/account-sync.ts";
import { listingNotFound, updateListing } from "#lambdas/listings/store.ts";
import { logger } from "#lambdas/platform/runtime/telemetry.ts";
import { tellOfRestoration, tellOfTakeDown } from "./notices.ts";
import { requireReview } from "./reviews.ts";
import { closeReports } from "./store.ts";

export const dismissReports: Handler<"POST /api/admin/properties/{id}/dismissals"> = async ({
  member,
  params: { id },
  body: { until = new Date().toISOString() },
}) => {
  const review = await requireReview(id);
  await closeReports(id, until);
  logger.info("Reports dismissed", { admin_id: member.id, listing_id: id });
  return { ...review, reports: review.reports.filter(({ created_at }) => created_at > until) };
};

/** The reports close last, so a request that fails half-way leaves the listing in the queue. */
export const takeDownListing: Handler<"PUT /api/admin/properties/{id}/take-down"> = async ({
  member,
  params: { id },
  body: { reason },
}) => {
  const at = new Date().toISOString();
  const listing = await updateListing(id, (current) =>
    isTakenDown(current) && current.moderation?.reason === reason
      ? current
      : { ...current, moderation: { reason, at } },
  );
  if (!listing?.moderation) throw listingNotFound();
  logger.info("Listing taken down", { admin_id: member.id, listing_id: id });
  const seller = await accounts.get(accountKey(listing.user_id));
  if (seller && !seller.closed_at) await tellOfTakeDown(seller, listing, listing.moderation);
  await closeReports(id, at);
  return requireReview(id);
};

export const restoreListing: Handler<"DELETE /api/admin/properties/{id}/take-down"> = async ({
  member,
  params: { id },
}) => {
  const review = await requireReview(id);
  if (!review.listing?.moderation || !isTakenDown(review.listing)) return review;
  if (!review.seller) throw listingNotFound();
  const seller = await accounts.get(accountKey(review.seller.id));
  const moderation = seller && accountHold(seller);
  await updateListing(id, (current) => ({ ...current, moderation }));
  logger.info("Listing restored", { admin_id: member.id, listing_id: id });
  if (!moderation) await tellOfRestoration(review.seller, review, review.listing.moderation);
  return requireReview(id);
};
