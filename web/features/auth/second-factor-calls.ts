import * as auth from "aws-amplify/auth";
import { queryClient } from "#web/shared/api/query-client.ts";
import { configureCognito } from "#web/shared/session/cognito.ts";
import { forgetSession, replacingSession, syncSession } from "#web/shared/session/session.ts";
import { forgetStoredSession } from "#web/shared/session/session-storage.ts";
import {
  authErrorMessage,
  authenticate,
  type Credentials,
  outcomeOf,
  requireLiveSession,
  type SignInOutcome,
  signIn,
} from "./cognito-calls.ts";
import { hasChangedPassword, signOutOtherDevices } from "./other-devices.ts";
import { secondFactorQuery } from "./second-factor-query.ts";

const WRONG_CODE = "That code is not right. Enter the one that your authenticator app shows now.";

const CODE_MESSAGES: Record<string, string> = {
  CodeMismatchException: WRONG_CODE,
  EnableSoftwareTokenMFAException: WRONG_CODE,
  ExpiredCodeException: "That code has been used. Wait for your app to show the next one.",
};

export function appCodeErrorMessage(error: unknown): string {
  return (error instanceof Error && CODE_MESSAGES[error.name]) || authErrorMessage(error);
}

/** A new key for the member's authenticator app. */
export async function startSetUp(): Promise<string> {
  await requireLiveSession();
  return (await auth.setUpTOTP()).sharedSecret;
}

async function setPreference(totp: "PREFERRED" | "DISABLED"): Promise<void> {
  await auth.updateMFAPreference({ totp });
  const is_on = totp === "PREFERRED";
  queryClient.setQueryData(secondFactorQuery.queryKey, (old) => old && { ...old, is_on });
  // Asking is also how the server learns of the change.
  await queryClient.invalidateQueries(secondFactorQuery);
}

export async function turnOn(code: string): Promise<void> {
  await requireLiveSession();
  await auth.verifyTOTPSetup({ code });
  await setPreference("PREFERRED");
}

export async function turnOff(): Promise<void> {
  await requireLiveSession();
  await setPreference("DISABLED");
}

/** Cognito waits three minutes for a code. After that, Amplify forgets the challenge on a reload. */
async function answerChallenge(code: string): Promise<SignInOutcome | "timed-out"> {
  try {
    return outcomeOf(await auth.confirmSignIn({ challengeResponse: code }));
  } catch (error) {
    if (error instanceof Error && /^(NotAuthorized|SignIn)Exception$/.test(error.name))
      return "timed-out";
    throw error;
  }
}

/**
 * Finishes a sign-in. With the password, a challenge that has timed out is begun again unseen.
 * After a change of password this sign-in is spent on ending all the others, and itself.
 */
export function sendAppCode(
  { email, password }: { email: string; password?: string },
  code: string,
): Promise<SignInOutcome | "timed-out" | "others-signed-out"> {
  return replacingSession(async () => {
    await configureCognito();
    let outcome = await answerChallenge(code);
    if (outcome === "timed-out" && password) {
      outcome = await authenticate({ email, password });
      if (outcome === "app-code") outcome = await answerChallenge(code);
    }
    if (outcome !== "signed-in" || !hasChangedPassword(email)) return outcome;
    await signOutOtherDevices(email);
    // If that failed, the member has been told, and must not be asked for codes without end.
    if (hasChangedPassword(email)) return outcome;
    forgetStoredSession();
    return "others-signed-out";
  }).finally(() => syncSession());
}

/** Ends every sign-in that knew the old password. A new one cannot be made unseen without a code. */
export async function renewSignIn(credentials: Credentials): Promise<void> {
  const { enabled = [] } = await auth.fetchMFAPreference();
  if (!enabled.includes("TOTP")) {
    await signIn(credentials);
    return;
  }
  await signOutOtherDevices(credentials.email);
  forgetSession("expired");
}
