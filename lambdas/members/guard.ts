import { signUpDetailsSchema } from "#domain/member.ts";
import type { Identity } from "#lambdas/platform/identity.ts";
import { Problem } from "#lambdas/platform/problem.ts";
import { type Account, accountKey, accounts } from "./store.ts";

export type Member = Account & { isAdmin: boolean };

/** A member can write anything to the attribute, so what does not parse is left out. */
function readSignUpDetails(json = "{}"): Partial<Account> {
  try {
    return signUpDetailsSchema.partial().parse(JSON.parse(json));
  } catch {
    return {};
  }
}

function newAccount({ id, email, signUpDetails }: Identity): Account {
  return {
    id,
    email,
    full_name: null,
    phone: null,
    company: null,
    license_number: null,
    avatar_url: null,
    account_type: "private_seller",
    website: null,
    show_demo_data: true,
    sync_due_at: null,
    created_at: new Date().toISOString(),
    ...readSignUpDetails(signUpDetails),
  };
}

/** The caller's account, created on first use. */
export async function requireMember(identity: Identity | null): Promise<Member> {
  if (!identity) throw new Problem(401, "Please sign in again.");
  const account = await accounts.update(accountKey(identity.id), (current) => {
    if (!current) return newAccount(identity);
    return current.email === identity.email ? current : { ...current, email: identity.email };
  });
  return { ...account, isAdmin: identity.isAdmin };
}
