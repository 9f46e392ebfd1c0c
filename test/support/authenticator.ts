import { setTimeout as sleep } from "node:timers/promises";
import { generateSync } from "otplib";
import { ok } from "./http.ts";

const STEP_MS = 30_000;

/** What an authenticator app shows, some 30-second steps from now. */
export function appCode(secret, steps = 0) {
  return generateSync({ secret, epoch: Math.floor((Date.now() + steps * STEP_MS) / 1000) });
}

/** Six digits that are no code of the steps around now. */
export function wrongCode(secret) {
  const near = [-1, 0, 1, 2].map((steps) => appCode(secret, steps));
  return ["000000", "111111"].find((code) => !near.includes(code));
}

/** Turns the factor on with the last step's code, which leaves two that work without a wait. */
export async function turnOnSecondFactor(stack, { tokens: { AccessToken } }) {
  const secret = ok(await stack.cognito("AssociateSoftwareToken", { AccessToken })).SecretCode;
  const leftOfStep = STEP_MS - (Date.now() % STEP_MS);
  if (leftOfStep < 3000) await sleep(leftOfStep + 10);
  ok(await stack.cognito("VerifySoftwareToken", { AccessToken, UserCode: appCode(secret, -1) }));
  const SoftwareTokenMfaSettings = { Enabled: true, PreferredMfa: true };
  ok(await stack.cognito("SetUserMFAPreference", { AccessToken, SoftwareTokenMfaSettings }));
  return secret;
}

/** A token gives its sign-in in whole seconds. */
export function nextSecond() {
  return sleep(1010 - (Date.now() % 1000));
}
