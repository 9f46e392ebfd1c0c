import { isDeepStrictEqual } from "node:util";
import { agencyOf, keepsLicenceCheck } from "#domain/people/member.ts";
import { signOutEverywhere } from "#lambdas/accounts/cognito.ts";
import { secondFactorOf } from "#lambdas/accounts/second-factor.ts";
import { updateAccount } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { countBuyersConversations } from "#lambdas/enquiries/conversations.ts";
import { countEnquiries } from "#lambdas/enquiries/store.ts";
import { syncDueAt, syncListings } from "#lambdas/listings/account-sync.ts";
import { viewCounts } from "#lambdas/listings/stats.ts";
import { listingStatuses } from "#lambdas/listings/store.ts";
import { claimImages } from "#lambdas/uploads/claims.ts";

export const getProfile: Handler<"GET /api/me"> = async ({ member }) => ({
  ...member,
  is_admin: member.isAdmin,
});

export const editProfile: Handler<"PUT /api/me"> = async ({ member, body, timeLeftMs }) => {
  if (body.avatar_url && body.avatar_url !== member.avatar_url)
    await claimImages({ memberId: member.id, listingId: null, images: [body.avatar_url] });
  const account = await updateAccount(member.id, (current) => {
    const edited = { ...current, ...body };
    if (!keepsLicenceCheck(current, edited)) delete edited.licence_checked_at;
    return isDeepStrictEqual(agencyOf(edited), agencyOf(current))
      ? edited
      : { ...edited, sync_due_at: syncDueAt() };
  });
  if (account.sync_due_at) await syncListings(account, { timeLeftMs });
  return { ...account, is_admin: member.isAdmin };
};

export const endSessions: Handler<"DELETE /api/me/sessions"> = ({ member }) =>
  signOutEverywhere(member.id);

export const getSecondFactor: Handler<"GET /api/me/second-factor"> = ({ member }) =>
  secondFactorOf(member);

export const getSettings: Handler<"GET /api/me/settings"> = async ({ member }) => member;

export const saveSettings: Handler<"PUT /api/me/settings"> = ({ member, body }) =>
  updateAccount(member.id, (account) => ({ ...account, ...body }));

export const getSummary: Handler<"GET /api/me/summary"> = async ({ member }) => {
  const [listings, enquiries, unread_replies] = await Promise.all([
    listingStatuses(member.id),
    countEnquiries(member.id),
    countBuyersConversations(member.email, "unread"),
  ]);
  const views = await viewCounts(listings.map(({ id }) => id));
  return {
    listings: listings.length,
    active: listings.filter(({ status }) => status === "for_sale").length,
    views: [...views.values()].reduce((sum, count) => sum + count, 0),
    ...enquiries,
    unread_replies,
  };
};
