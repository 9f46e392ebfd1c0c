import { randomUUID } from "node:crypto";
import { missingCity } from "#domain/listings/address-faults.ts";
import { createListing, editListing } from "#domain/listings/edit.ts";
import type { Listing, OwnListing } from "#domain/listings/listing.ts";
import { ownListingMatcher } from "#domain/listings/own-filter.ts";
import { agencyOf } from "#domain/people/member.ts";
import { picturesOf } from "#domain/photos/media.ts";
import type { Gazetteer } from "#domain/places/gazetteer.ts";
import { newSellerOf, sellerOf } from "#lambdas/accounts/agencies.ts";
import { lastingId } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { managedListings } from "#lambdas/listings/managed.ts";
import { dailyCounts, deleteStats, viewCount, withViewCounts } from "#lambdas/listings/stats.ts";
import { findListing, requireManageable } from "#lambdas/listings/store.ts";
import { freePlaces, hasManyListings, NO_ROOM, takePlaces } from "#lambdas/listings/tally.ts";
import { currentGazetteer } from "#lambdas/places/current-gazetteer.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { firstPage } from "#lambdas/platform/table/owner-index.ts";
import { followListings } from "#lambdas/sale/follow-listings.ts";
import { saveListing } from "#lambdas/screening/save.ts";
import { claimImages, listingUse } from "#lambdas/uploads/claims.ts";

async function withViews(listing: Listing): Promise<OwnListing> {
  return { ...listing, views_count: await viewCount(listing.id) };
}

function requireCity(listing: Listing, gazetteer: Gazetteer): Listing {
  const detail = missingCity(listing, gazetteer);
  if (detail) throw new Problem(400, detail, { errors: [{ field: "city", detail }] });
  return listing;
}

export const listOwnListings: Handler<"GET /api/me/properties"> = async ({ member, query }) => {
  const page = await firstPage(
    managedListings(member, query),
    query.limit,
    ownListingMatcher(query),
  );
  return { ...page, items: await withViewCounts(page.items) };
};

export const createOwnListing: Handler<"POST /api/me/properties"> = async ({
  member,
  body,
  headers,
}) => {
  const idempotencyKey = headers["idempotency-key"];
  const id = idempotencyKey
    ? derivedId("listing", lastingId(member), idempotencyKey)
    : randomUUID();
  const repeated = idempotencyKey ? await findListing(id) : null;
  if (repeated) return withViews(requireManageable(member, repeated));
  const gazetteer = await currentGazetteer();
  const seller = newSellerOf(member);
  const agents = member.agency && { agent_ids: [member.id] };
  const origin = { id, user_id: seller.id, agency: agencyOf(seller), ...agents };
  const fresh = requireCity(
    createListing(origin, body, new Date().toISOString(), gazetteer),
    gazetteer,
  );
  await claimImages(listingUse(member, fresh, null));
  if (!(await takePlaces(seller.id, 1))) throw new Problem(409, NO_ROOM);
  let isNew = false;
  const create = (existing: Listing | null): Listing => {
    isNew = !existing;
    return existing ?? fresh;
  };
  // Screening here would first bring the catalogue up to date with all that this seller imported.
  const isBulk = await hasManyListings(seller.id);
  const listing = await saveListing(member, id, create, { isBulk });
  if (isNew) recordMetric("ListingsCreated");
  else await freePlaces(seller.id, 1);
  return withViews(listing);
};

export const getOwnListing: Handler<"GET /api/me/properties/{id}"> = async ({ member, params }) =>
  withViews(requireManageable(member, await findListing(params.id)));

export const getOwnListingStats: Handler<"GET /api/me/properties/{id}/stats"> = async ({
  member,
  params,
  query,
}) => {
  const { id } = requireManageable(member, await findListing(params.id));
  return dailyCounts(id, query.days);
};

export const editOwnListing: Handler<"PUT /api/me/properties/{id}"> = async ({
  member,
  params,
  body,
}) => {
  const { version, ...changes } = body;
  const editable = (current: Listing | null): Listing => {
    const listing = requireManageable(member, current);
    if (listing.version !== version) {
      throw new Problem(409, "This listing was changed somewhere else after you opened it.");
    }
    return { ...listing, agency: agencyOf(sellerOf(member, listing)) };
  };
  if (picturesOf(changes).length > 0) {
    const before = editable(await findListing(params.id));
    await claimImages(
      listingUse(member, { ...changes, id: before.id, user_id: before.user_id }, before),
    );
  }
  const gazetteer = await currentGazetteer();
  const edited = await saveListing(member, params.id, (current) =>
    requireCity(
      editListing(editable(current), changes, new Date().toISOString(), gazetteer),
      gazetteer,
    ),
  );
  await followListings([edited.id]);
  return withViews(edited);
};

export const deleteOwnListing: Handler<"DELETE /api/me/properties/{id}"> = async ({
  member,
  params,
}) => {
  let sellerId = member.id;
  await saveListing(member, params.id, (current) => {
    sellerId = requireManageable(member, current).user_id;
    return null;
  });
  await Promise.all([deleteStats(params.id), freePlaces(sellerId, 1), followListings([params.id])]);
};
