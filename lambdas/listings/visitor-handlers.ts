import { ALLOWANCES } from "#domain/limits.ts";
import { mayManage } from "#domain/listings/access.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { isPublic } from "#domain/listings/views.ts";
import { findActor } from "#lambdas/accounts/agencies.ts";
import { isSignedOut } from "#lambdas/accounts/sessions.ts";
import type { Handler, RouteRequest } from "#lambdas/api/handler.ts";
import { changesTo, note } from "#lambdas/counts/changes.ts";
import { tryAllowance, visitorId } from "#lambdas/platform/http/allowance.ts";
import type { Identity } from "#lambdas/platform/http/identity.ts";
import { listingEntry } from "./counted.ts";
import { listingDetail } from "./detail.ts";
import { countOne } from "./stats.ts";
import { countedListings, findListing, listingNotFound } from "./store.ts";

type Viewer = Omit<RouteRequest<"GET /api/properties/{id}">, "query">;

/** Search engines run a page's script. They name themselves, as "Googlebot/2.1; +http://…" does. */
const CRAWLER = /bot\/|crawler|spider|\+https?:/i;

async function isManager(viewer: Identity | null, listing: Listing): Promise<boolean> {
  if (!viewer || !(listing.agent_ids || mayManage(viewer, listing))) return false;
  const actor = await findActor(viewer.id);
  if (actor && (actor.closed_at || isSignedOut(viewer, actor))) return false;
  return mayManage(actor ?? viewer, listing);
}

/** A listing that is hidden from buyers is found only by those who manage it. */
export async function requireVisibleListing({ params, identify }: Viewer): Promise<Listing> {
  const listing = await findListing(params.id);
  if (!listing) throw listingNotFound();
  if (!isPublic(listing) && !(await isManager(await identify(), listing))) throw listingNotFound();
  return listing;
}

/** Only a buyer's view counts. */
export async function recordView(listing: Listing, viewer: Viewer): Promise<void> {
  const { identify, headers, viewerAddress } = viewer;
  if (!isPublic(listing) || CRAWLER.test(headers["user-agent"] ?? "")) return;
  if (await isManager(await identify(), listing)) return;
  if (!(await tryAllowance(ALLOWANCES.countedViews, visitorId(viewerAddress, listing.id)))) return;
  // The buyer does not wait for the seller's scorecard. The job brings it up to date.
  await note(changesTo(countedListings, [listingEntry(listing)]));
  await countOne(listing.id, "views");
}

export const getListing: Handler<"GET /api/properties/{id}"> = async (request) =>
  listingDetail(await requireVisibleListing(request));

export const countView: Handler<"POST /api/properties/{id}/views"> = async (request) =>
  recordView(await requireVisibleListing(request), request);
