import { type Account, accountKey, accounts, SUSPENDED_MEMBERS } from "#lambdas/accounts/store.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { syncDueAt, syncListings } from "#lambdas/listings/account-sync.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { ownedPage } from "#lambdas/platform/table/owner-index.ts";
import { logDecision } from "./decision-log.ts";
import { tellOfReinstatement, tellOfSuspension } from "./notices.ts";

export function requireOpen(account: Account | null): Account {
  if (!account || account.closed_at) throw new Problem(404, "Member not found");
  return account;
}

/** The job brings along any listing that the request has no time for, or cannot see yet. */
function setSuspension(id: string, suspension: Account["suspension"]): Promise<Account> {
  return accounts.update(accountKey(id), (current) => {
    const account = requireOpen(current);
    return account.suspension?.reason === suspension?.reason
      ? account
      : { ...account, suspension, sync_due_at: syncDueAt() };
  });
}

export const listSuspended: Handler<"GET /api/admin/suspensions"> = async ({ query }) => {
  const page = await ownedPage(SUSPENDED_MEMBERS, query, ({ id }) => String(id));
  const current = await accounts.getMany(page.items.map(accountKey), { consistent: true });
  const items = page.items.flatMap((id) => current.filter((account) => account.id === id));
  return { ...page, items: items.filter(({ suspension }) => suspension) };
};

export const suspendMember: Handler<"PUT /api/admin/members/{id}/suspension"> = async ({
  member,
  params: { id },
  body: { reason },
  timeLeftMs,
}) => {
  if (id === member.id) throw new Problem(409, "You cannot suspend yourself.");
  const account = await setSuspension(id, { reason, at: new Date().toISOString() });
  const at = account.suspension?.at ?? "";
  await logDecision(member, at, {
    action: "suspend",
    member_id: id,
    subject: account.email,
    reason,
  });
  await tellOfSuspension({ admin: member, seller: account, at }, reason);
  await syncListings(account, { timeLeftMs });
  return account;
};

export const reinstateMember: Handler<"DELETE /api/admin/members/{id}/suspension"> = async ({
  member,
  params: { id },
  timeLeftMs,
}) => {
  const seller = requireOpen(await accounts.get(accountKey(id)));
  // These come first, because a repeat of the request would find no suspension to tell of.
  if (seller.suspension) {
    const entry = { action: "reinstate", member_id: id, subject: seller.email } as const;
    await logDecision(member, seller.suspension.at, entry);
    await tellOfReinstatement({ admin: member, seller, at: new Date().toISOString() });
  }
  const account = await setSuspension(id, null);
  await syncListings(account, { timeLeftMs });
  return account;
};
