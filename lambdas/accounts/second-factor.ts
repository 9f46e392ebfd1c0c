import { ADMIN_MUST, type SecondFactor } from "#domain/people/second-factor.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import type { Member } from "./guard.ts";
import { accountKey, accounts } from "./store.ts";

const isDemanded = environment.ADMIN_SECOND_FACTOR === "on";

/**
 * A token does not say whether a code was given, nor Cognito when the factor was turned on. So the
 * profile notes when it was first seen to be on: every later sign-in was asked for a code.
 */
async function noteSecondFactor(memberId: string, isOn: boolean): Promise<string | null> {
  const account = await accounts.update(accountKey(memberId), (current) =>
    current && isOn !== Boolean(current.second_factor_at)
      ? { ...current, second_factor_at: isOn ? new Date().toISOString() : null }
      : current,
  );
  return account?.second_factor_at ?? null;
}

/** Asks Cognito each time, because members change the factor there, and not through this API. */
export async function secondFactorOf(member: Member): Promise<SecondFactor> {
  const { findUser } = await import("./cognito.ts");
  const is_on = (await findUser(member.id))?.hasSecondFactor ?? false;
  const onSince = await noteSecondFactor(member.id, is_on);
  if (!isDemanded || !member.isAdmin) return { is_on, admin_must: null };
  if (!onSince) return { is_on, admin_must: "turn_on" };
  return { is_on, admin_must: member.signedInAt > onSince ? null : "sign_in_again" };
}

/** Where the site demands it, answers 403 to an administrator who signed in without a code. */
export async function requireSecondFactor(admin: Member): Promise<void> {
  if (!isDemanded) return;
  const { admin_must } = await secondFactorOf(admin);
  if (admin_must) throw new Problem(403, ADMIN_MUST[admin_must], { extensions: { admin_must } });
}

/** For a member who has lost their phone. Safe to repeat. */
export async function removeSecondFactor(memberId: string): Promise<void> {
  const { signOutEverywhere, turnOffSecondFactor } = await import("./cognito.ts");
  // The phone may be signed in, and could turn the factor on again.
  await signOutEverywhere(memberId);
  await turnOffSecondFactor(memberId);
  await noteSecondFactor(memberId, false);
}
