import { TABLE } from "#domain/deployment/table.ts";
import type { Page, PageQuery } from "#domain/input/paging.ts";
import { isTakenDown } from "#domain/listings/views.ts";
import { type Review, reviewSchema } from "#domain/people/moderation.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { findListings, listingNotFound, TAKEN_DOWN_QUEUE } from "#lambdas/listings/store.ts";
import { AnswerRoom } from "#lambdas/platform/http/answer-room.ts";
import { encodeCursor } from "#lambdas/platform/http/cursor.ts";
import { queueQuery } from "#lambdas/platform/jobs/queue.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { REPORT_QUEUE, reportFileKey, reportFiles } from "./store.ts";

const consistent = { consistent: true };

/** Those that have a listing or reports, in the order asked for. */
async function findReviews(ids: string[]): Promise<Review[]> {
  const [listings, files] = await Promise.all([
    findListings(ids, consistent),
    reportFiles.getMany(ids.map(reportFileKey), consistent),
  ]);
  const found = ids.flatMap((id) => {
    const listing = listings.find((one) => one.id === id) ?? null;
    const file = files.find(({ property }) => property.id === id);
    const property = listing ?? file?.property;
    return property ? { property, listing, reports: file?.reports ?? [] } : [];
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

/** The index lags, so `belongs` checks each against the table: a decision shows at once. */
async function reviewPage(
  queue: string,
  query: PageQuery,
  belongs: (review: Review) => boolean,
): Promise<Page<Review>> {
  const page = await ownedPage({ ...queueQuery(queue), descending: true }, query, (item) => ({
    id: String(item.pk).replace(/^\w+#/, ""),
    position: item[TABLE.indexes.byQueue.sortKey],
  }));
  const reviews = (await findReviews(page.items.map(({ id }) => id))).filter(belongs);
  const room = new AnswerRoom();
  const items = reviews.filter((review) => room.takes(reviewSchema.parse(review)));
  const last = page.items.find(({ id }) => id === items.at(-1)?.id);
  const isCutShort = items.length < reviews.length;
  return { items, next_cursor: isCutShort ? encodeCursor(last?.position) : page.next_cursor };
}

export const listReported: Handler<"GET /api/admin/reports"> = ({ query }) =>
  reviewPage(REPORT_QUEUE, query, ({ reports }) => reports.length > 0);

export const listTakenDown: Handler<"GET /api/admin/take-downs"> = ({ query }) =>
  reviewPage(TAKEN_DOWN_QUEUE, query, ({ listing }) => listing !== null && isTakenDown(listing));

export const getReview: Handler<"GET /api/admin/properties/{id}"> = ({ params }) =>
  requireReview(params.id);
