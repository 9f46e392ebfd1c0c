import { TABLE } from "#domain/deployment/table.ts";
import { queueItemSchema, type Review } from "#domain/people/moderation.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { fittingPage } from "#lambdas/platform/http/answer-room.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { REVIEW_QUEUE } from "#lambdas/screening/screenings.ts";
import { findReviews } from "./reviews.ts";

function otherIds({ signals }: Review): string[] {
  return [...new Set(signals.flatMap(({ other_property_id }) => other_property_id ?? []))];
}

/** The index lags, so each is checked against the table: a decision shows at once. */
export const listQueue: Handler<"GET /api/admin/queue"> = async ({ query }) => {
  const page = await ownedPage(REVIEW_QUEUE, query, (item) => ({
    id: String(item.property_id),
    position: item[TABLE.indexes.byOwner.sortKey],
  }));
  const reviews = (await findReviews(page.items.map(({ id }) => id))).filter(
    ({ signals, reports }) => signals.length > 0 || reports.length > 0,
  );
  const others = await findReviews([...new Set(reviews.flatMap(otherIds))]);
  const items = reviews.map((review) =>
    queueItemSchema.parse({
      ...review,
      property_id: review.id,
      reasons: [
        ...new Set(review.signals.map(({ reason }) => reason)),
        ...(review.reports.length > 0 ? ["reported"] : []),
      ],
      others: others.filter(({ id }) => otherIds(review).includes(id)),
    }),
  );
  return fittingPage(items, page);
};
