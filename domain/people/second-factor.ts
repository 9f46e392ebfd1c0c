import { z } from "zod";

/** Cognito's name for the codes of an authenticator app, as a setting and as a challenge. */
export const SOFTWARE_TOKEN = "SOFTWARE_TOKEN_MFA";

export const secondFactorSchema = z.object({
  is_on: z.boolean(),
  /** What an administrator must do before this session may administer. Null if nothing. */
  admin_must: z.enum(["turn_on", "sign_in_again"]).nullable(),
});
export type SecondFactor = z.infer<typeof secondFactorSchema>;

export const ADMIN_MUST: Record<NonNullable<SecondFactor["admin_must"]>, string> = {
  turn_on:
    "Administrators of this site must use two-step sign-in. Turn it on in Settings, then sign in again.",
  sign_in_again:
    "This sign-in began before two-step sign-in was turned on. Sign in again, with a code from your authenticator app.",
};
