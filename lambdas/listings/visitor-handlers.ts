import { ALLOWANCES } from "#domain/limits.ts";
import { mayManage } from "#domain/listings/access.ts";
import { isPublic } from "#domain/listings/views.ts";
import { isSignedOut } from "#lambdas/accounts/sessions.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { tryAllowance, visitorId } from "#lambdas/platform/http/allowance.ts";
import { listingDetail } from "./detail.ts";
import { countOne } from "./stats.ts";
import { findListing, listingNotFound } from "./store.ts";

export const getListing: Handler<"GET /api/properties/{id}"> = async ({ params, identify }) => {
  const listing = await findListing(params.id);
  if (!listing) throw listingNotFound();
  if (!isPublic(listing)) {
    const viewer = await identify();
    if (!viewer || !mayManage(viewer, listing)) throw listingNotFound();
    const account = await accounts.get(accountKey(viewer.id));
    if (account && (account.closed_at || isSignedOut(viewer, account))) throw listingNotFound();
  }
  return listingDetail(listing);
};

export const countView: Handler<"POST /api/properties/{id}/views"> = async ({
  params,
  identify,
  viewerAddress,
}) => {
  const [listing, viewer] = await Promise.all([findListing(params.id), identify()]);
  if (listing && mayManage(viewer, listing)) return;
  if (!listing || !isPublic(listing)) throw listingNotFound();
  if (await tryAllowance(ALLOWANCES.countedViews, visitorId(viewerAddress, listing.id)))
    await countOne(listing.id, "views");
};
