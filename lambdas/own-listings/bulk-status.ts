import { mayManage } from "#domain/listings/access.ts";
import { editListing } from "#domain/listings/edit.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { withViewCounts } from "#lambdas/listings/stats.ts";
import { AnswerRoom } from "#lambdas/platform/http/answer-room.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import { followListings } from "#lambdas/sale/follow-listings.ts";
import { saveListing } from "#lambdas/screening/save.ts";

/** Needs no versions: it sets one field, and leaves alone whatever else was edited meanwhile. */
export const setOwnListingStatuses: Handler<"PUT /api/me/property-statuses"> = async ({
  member,
  body: { ids, status },
  timeLeftMs,
}) => {
  const isOwn = (listing: Listing | null): listing is Listing =>
    listing !== null && mayManage(member, listing);
  const setStatus = (id: string): Promise<Listing | null> =>
    saveListing(member, id, (current) =>
      isOwn(current) && current.status !== status
        ? editListing(current, { status }, new Date().toISOString())
        : current,
    );

  const distinct = [...new Set(ids)];
  const written = new Map<string, Listing | null>();
  const write = async (id: string): Promise<unknown> => written.set(id, await setStatus(id));
  if (!(await writeEach(distinct, write, { timeLeftMs }))) {
    throw new Problem(503, "There was time to change only some of these. Please try again.", {
      headers: { "retry-after": "1" },
    });
  }

  const listings = distinct.map((id) => written.get(id) ?? null).filter(isOwn);
  await followListings(listings.map(({ id }) => id));
  const room = new AnswerRoom();
  const shown = listings.filter((listing) => room.takes(listing));
  const omitted = listings.slice(shown.length).map(({ id }) => id);
  return {
    items: await withViewCounts(shown),
    missing: distinct.filter((id) => !listings.some((listing) => listing.id === id)),
    omitted: omitted.length > 0 ? omitted : undefined,
  };
};
