import { LIMITS } from "#domain/limits.ts";
import { mayManage } from "#domain/listings/access.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { SavedHome } from "#domain/saved/homes.ts";
import { type Account, lastingId } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { countSave } from "#lambdas/listings/stats.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { newestFirst } from "#lambdas/platform/http/cursor.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { chunks } from "#lambdas/platform/table/dynamo.ts";
import { cardsOf, publicListingsOf } from "./cards.ts";
import { changeSavedHomes, positionOf, savedHomesOf } from "./store.ts";

const COUNTS_AT_ONCE = 20;

/** Adds as many as there is room for, and answers how many were left out. */
async function addSavedHomes(
  member: Account,
  given: SavedHome[],
  listings: Listing[],
): Promise<number> {
  const distinct = [...new Map(given.map((savedHome) => [savedHome.id, savedHome])).values()];
  const held = await changeSavedHomes(member.id, (savedHomes) => {
    const ids = new Set(savedHomes.map(({ id }) => id));
    const room = Math.max(LIMITS.savedHomesPerMember - savedHomes.length, 0);
    return [...savedHomes, ...distinct.filter(({ id }) => !ids.has(id)).slice(0, room)];
  });
  const counted = listings.filter((listing) => held.has(listing.id) && !mayManage(member, listing));
  for (const batch of chunks(counted, COUNTS_AT_ONCE)) {
    await Promise.all(batch.map(({ id }) => countSave(id, lastingId(member))));
  }
  return distinct.filter(({ id }) => !held.has(id)).length;
}

const listSavedHomeCards: Handler<"GET /api/me/favourites"> = async ({ member, query }) => {
  const { items, next_cursor } = newestFirst(await savedHomesOf(member.id), positionOf, query);
  return { ...(await cardsOf(items)), next_cursor };
};

const saveHome: Handler<"PUT /api/me/favourites/{propertyId}"> = async ({ member, params }) => {
  const listing = await requirePublicListing(params.propertyId);
  const savedHome = { id: listing.id, title: listing.title, saved_at: new Date().toISOString() };
  if ((await addSavedHomes(member, [savedHome], [listing])) > 0) {
    throw new Problem(
      409,
      `You can save up to ${LIMITS.savedHomesPerMember} homes. Remove one first.`,
    );
  }
};

const removeSavedHome: Handler<"DELETE /api/me/favourites/{propertyId}"> = async ({
  member,
  params,
}) => {
  await changeSavedHomes(member.id, (savedHomes) =>
    savedHomes.filter(({ id }) => id !== params.propertyId),
  );
};

const listSavedHomes: Handler<"GET /api/me/hearts"> = async ({ member }) => ({
  hearts: await savedHomesOf(member.id),
});

const mergeSavedHomes: Handler<"POST /api/me/hearts"> = async ({ member, body }) => {
  const listings = await publicListingsOf(body.hearts);
  return { left_out: await addSavedHomes(member, body.hearts, [...listings.values()]) };
};

/** `afterSave` lets the alerts, which stand in a higher layer, hear of each save. */
export function savedHomeHandlers(afterSave: (memberId: string) => Promise<void>) {
  function announced<Request extends { member: Account }, Answer>(
    save: (request: Request) => Promise<Answer>,
  ): typeof save {
    return async (request) => {
      const answer = await save(request);
      await afterSave(request.member.id);
      return answer;
    };
  }
  return {
    "GET /api/me/favourites": listSavedHomeCards,
    "PUT /api/me/favourites/{propertyId}": announced(saveHome),
    "DELETE /api/me/favourites/{propertyId}": removeSavedHome,
    "GET /api/me/hearts": listSavedHomes,
    "POST /api/me/hearts": announced(mergeSavedHomes),
  };
}
