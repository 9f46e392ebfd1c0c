import { TABLE } from "#domain/deployment/table.ts";
import type { Page, PageQuery } from "#domain/input/paging.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { type Review, reviewSchema } from "#domain/people/moderation.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListings, listingNotFound, TAKEN_DOWN_QUEUE } from "#lambdas/listings/store.ts";
import { fittingPage } from "#lambdas/platform/http/answer-room.ts";
import { queueQuery } from "#lambdas/platform/jobs/queue.ts";
import type { Query } from "#lambdas/platform/table/dynamo.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { REPORT_QUEUE, reportFileKey, reportFiles } from "#lambdas/screening/report-files.ts";
import { screeningKey, screenings } from "#lambdas/screening/screenings.ts";

const consistent = { consistent: true };

/** Those that have a listing or reports, in the order asked for. */
export async function findReviews(ids: string[]): Promise<Review[]> {
  const [listings, files, screened] = await Promise.all([
    findListings(ids, consistent),
    reportFiles.getMany(ids.map(reportFileKey), consistent),
    screenings.getMany(ids.map(screeningKey), consistent),
  ]);
  const found = ids.flatMap((id) => {
    const listing = listings.find((one) => one.id === id) ?? null;
    const file = files.find(({ property }) => property.id === id);
    const property = listing ?? file?.property;
    const signals = screened.find(({ property_id }) => property_id === id)?.signals ?? [];
    return property ? { property, listing, reports: file?.reports ?? [], signals } : [];
  });
  const sellerKeys = found.map(({ property }) => accountKey(property.user_id));
  const sellers = await accounts.getMany(sellerKeys, consistent);
  return found.map(({ property: { id, title, user_id }, ...review }) => ({
    ...review,
    id,
    title,
    seller: sellers.find((seller) => seller.id === user_id && !seller.closed_at) ?? null,
  }));
}

export async function requireReview(id: string): Promise<Review> {
  const [review] = await findReviews([id]);
  if (!review) throw listingNotFound();
  return review;
}

/** One page of a `byQueue` list. It lags, so `belongs` checks each against the table. */
export async function reviewPage(
  list: Query,
  query: PageQuery,
  belongs: (review: Review) => boolean,
): Promise<Page<Review>> {
  const page = await ownedPage({ ...list, descending: true }, query, (item) => ({
    id: String(item.pk).replace(/^\w+#/, ""),
    position: item[TABLE.indexes.byQueue.sortKey],
  }));
  const reviews = (await findReviews(page.items.map(({ id }) => id))).filter(belongs);
  return fittingPage(
    reviews.map((review) => reviewSchema.parse(review)),
    page,
  );
}

export const listReported: Handler<"GET /api/admin/reports"> = ({ query }) =>
  reviewPage(queueQuery(REPORT_QUEUE), query, ({ reports }) => reports.length > 0);

export const listTakenDown: Handler<"GET /api/admin/take-downs"> = ({ query }) =>
  reviewPage(
    queueQuery(TAKEN_DOWN_QUEUE),
    query,
    ({ listing }) => listing !== null && isTakenDown(listing),
  );

export const getReview: Handler<"GET /api/admin/properties/{id}"> = ({ params }) =>
  requireReview(params.id);
