import { secondFactorOf } from "#lambdas/accounts/second-factor.ts";
import { updateAccount } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { countBuyersConversations } from "#lambdas/enquiries/conversations.ts";
import { countEnquiries } from "#lambdas/enquiries/inbox.ts";
import { editAccount } from "#lambdas/listings/edit-account.ts";
import { countListings } from "#lambdas/listings/managed.ts";

export const getProfile: Handler<"GET /api/me"> = async ({ member }) => ({
  ...member,
  is_admin: member.isAdmin,
});

export const editProfile: Handler<"PUT /api/me"> = async ({ member, body, timeLeftMs }) => {
  const account = await editAccount(member, member, body, { timeLeftMs });
  return { ...account, agency: member.agency, is_admin: member.isAdmin };
};

export const endSessions: Handler<"DELETE /api/me/sessions"> = async ({ member }) => {
  const { signOutEverywhere } = await import("#lambdas/accounts/cognito.ts");
  await signOutEverywhere(member.id);
};

export const getSecondFactor: Handler<"GET /api/me/second-factor"> = ({ member }) =>
  secondFactorOf(member);

export const getSettings: Handler<"GET /api/me/settings"> = async ({ member }) => member;

export const saveSettings: Handler<"PUT /api/me/settings"> = ({ member, body }) =>
  updateAccount(member.id, (account) => ({ ...account, ...body }));

export const getSummary: Handler<"GET /api/me/summary"> = async ({ member }) => {
  const [listings, enquiries, unread_replies] = await Promise.all([
    countListings(member),
    countEnquiries(member),
    countBuyersConversations(member.email, "unread"),
  ]);
  return { ...listings, ...enquiries, unread_replies };
};
