import type { Identity } from "#lambdas/platform/http/identity.ts";
import type { Account } from "./store.ts";

/** A token that Cognito has revoked passes every check of its signature until it expires. */
export function isSignedOut({ signedInAt }: Identity, { signed_out_at }: Account): boolean {
  return signed_out_at !== undefined && signedInAt <= signed_out_at;
}
