import { LIMITS } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Heart } from "#domain/saved/homes.ts";
import { type Account, lastingId } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { countSave } from "#lambdas/listings/stats.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { newestFirst } from "#lambdas/platform/http/cursor.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { chunks } from "#lambdas/platform/table/dynamo.ts";
import { cardsOf, publicListingsOf } from "./cards.ts";
import { changeHearts, heartsOf, positionOf } from "./store.ts";

const COUNTS_AT_ONCE = 20;

/** Adds as many as there is room for, and answers how many were left out. */
async function addHearts(member: Account, given: Heart[], listings: Listing[]): Promise<number> {
  const distinct = [...new Map(given.map((heart) => [heart.id, heart])).values()];
  const held = await changeHearts(member.id, (hearts) => {
    const ids = new Set(hearts.map(({ id }) => id));
    const room = Math.max(LIMITS.favouritesPerMember - hearts.length, 0);
    return [...hearts, ...distinct.filter(({ id }) => !ids.has(id)).slice(0, room)];
  });
  const counted = listings.filter(({ id, user_id }) => held.has(id) && user_id !== member.id);
  for (const batch of chunks(counted, COUNTS_AT_ONCE)) {
    await Promise.all(batch.map(({ id }) => countSave(id, lastingId(member))));
  }
  return distinct.filter(({ id }) => !held.has(id)).length;
}

const listFavourites: Handler<"GET /api/me/favourites"> = async ({ member, query }) => {
  const { items, next_cursor } = newestFirst(await heartsOf(member.id), positionOf, query);
  return { ...(await cardsOf(items)), next_cursor };
};

const saveFavourite: Handler<"PUT /api/me/favourites/{propertyId}"> = async ({
  member,
  params,
}) => {
  const listing = await requirePublicListing(params.propertyId);
  const heart = { id: listing.id, title: listing.title, saved_at: new Date().toISOString() };
  if ((await addHearts(member, [heart], [listing])) > 0) {
    throw new Problem(
      409,
      `You can save up to ${LIMITS.favouritesPerMember} homes. Remove one first.`,
    );
  }
};

const removeFavourite: Handler<"DELETE /api/me/favourites/{propertyId}"> = async ({
  member,
  params,
}) => {
  await changeHearts(member.id, (hearts) => hearts.filter(({ id }) => id !== params.propertyId));
};

const listHearts: Handler<"GET /api/me/hearts"> = async ({ member }) => ({
  hearts: await heartsOf(member.id),
});

const mergeHearts: Handler<"POST /api/me/hearts"> = async ({ member, body }) => {
  const listings = await publicListingsOf(body.hearts);
  return { left_out: await addHearts(member, body.hearts, [...listings.values()]) };
};

export const savedHomeHandlers = {
  "GET /api/me/favourites": listFavourites,
  "PUT /api/me/favourites/{propertyId}": saveFavourite,
  "DELETE /api/me/favourites/{propertyId}": removeFavourite,
  "GET /api/me/hearts": listHearts,
  "POST /api/me/hearts": mergeHearts,
};
