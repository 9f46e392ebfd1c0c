import { useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { toast } from "#web/ui/toast.tsx";
import * as cognito from "./cognito-calls.ts";
import { uploadKeptAvatar } from "./pending-avatar.ts";
import { keepDetails, saveKeptDetails } from "./pending-details.ts";
import { sendAppCode } from "./second-factor-calls.ts";

export type Step = {
  name:
    | "sign-in"
    | "sign-up"
    | "confirm"
    | "forgot"
    | "reset"
    | "first-password"
    | "app-code"
    | "next-app-code";
  email?: string;
};

export type AuthFlow = {
  step: Step;
  /** Adds a history entry, unless `replace` is set. */
  goTo: (step: Step, options?: { replace: boolean }) => void | Promise<void>;
  /** Ends signed in, or at the step that the account still needs. */
  signIn: (credentials: cognito.Credentials) => Promise<void>;
  /** Makes the account, or corrects one that still waits for its code. */
  signUp: (values: cognito.SignUpValues) => Promise<void>;
  confirm: (email: string, code: string) => Promise<void>;
  sendAppCode: (email: string, code: string) => Promise<void>;
  setFirstPassword: (credentials: cognito.Credentials) => Promise<void>;
};

/** The password that Cognito holds for an unconfirmed account, and the one that was typed last. */
type Passwords = { held: string; wanted: string };

async function finishProfile(email: string): Promise<void> {
  await saveKeptDetails(email);
  await uploadKeptAvatar(email);
}

function welcome(email: string): void {
  toast.success("Welcome back!", "You have successfully signed in.");
  void finishProfile(email);
}

async function signInFirstTime(email: string, { held, wanted }: Passwords): Promise<void> {
  await cognito.signIn({ email, password: held });
  void finishProfile(email);
  if (wanted === held) return;
  await cognito
    .changePassword(held, wanted)
    .catch(() =>
      toast.error("Your password is still the first that you typed", "Change it in Settings."),
    );
}

/** The step is kept in the history entry, so it survives a reload and Back works. */
export function useAuthFlow(): AuthFlow {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  /** By address, for the sign-in that follows the e-mailed code. Held in memory only. */
  const awaitingCode = useRef(new Map<string, Passwords>()).current;
  /** By address, to begin a challenge again. Held in memory only. */
  const awaitingAppCode = useRef(new Map<string, string>()).current;

  const goTo: AuthFlow["goTo"] = (step, options) =>
    navigate({ search }, { state: { step }, ...options });

  async function follow(
    outcome: cognito.SignInOutcome,
    { email, password }: cognito.Credentials,
  ): Promise<void> {
    if (outcome === "signed-in") return welcome(email);
    if (outcome === "app-code") {
      awaitingAppCode.set(email, password);
      // Back then leads to the address as it was typed, and not to a reset code that is spent.
      await goTo({ name: "sign-in", email }, { replace: true });
    }
    if (outcome === "confirm") {
      awaitingCode.set(email, { held: password, wanted: password });
      await cognito.sendSignUpCode(email);
    }
    if (outcome === "reset") await cognito.sendResetCode(email);
    goTo({ name: outcome, email });
  }

  async function finishWithAppCode(email: string, code: string): Promise<void> {
    const password = awaitingAppCode.get(email);
    const outcome = await sendAppCode({ email, password }, code);
    if (outcome === "signed-in") return welcome(email);
    if (outcome === "others-signed-out" && password) {
      // The next code finds no challenge open, and so begins one.
      return goTo({ name: "next-app-code", email }, { replace: true });
    }
    if (outcome === "others-signed-out")
      toast.success("Your other devices are signed out", "Sign in once more to finish.");
    else toast.error("That sign-in has timed out", "Please enter your password again.");
    await goTo({ name: "sign-in", email }, { replace: true });
  }

  async function signUp(values: cognito.SignUpValues): Promise<void> {
    const { email, password, ...details } = values;
    const earlier = awaitingCode.get(email);
    const held = earlier?.held ?? password;
    try {
      await cognito.signUp(values);
    } catch (error) {
      const isTaken = error instanceof Error && error.name === "UsernameExistsException";
      if (!isTaken || !(await cognito.isUnfinishedSignUp({ email, password: held }))) throw error;
      await keepDetails(email, details);
      // The code that was sent a moment ago still works. One from an earlier visit may not.
      if (!earlier) await cognito.sendSignUpCode(email);
    }
    awaitingCode.set(email, { held, wanted: password });
  }

  return {
    step: state?.step ?? { name: "sign-in" },
    goTo,
    signIn: async (credentials) => follow(await cognito.signIn(credentials), credentials),
    signUp,
    sendAppCode: finishWithAppCode,
    async confirm(email, code) {
      await cognito.confirmSignUp(email, code);
      toast.success("Success!", "Your account has been created. You can now sign in.");
      const passwords = awaitingCode.get(email);
      if (passwords) await signInFirstTime(email, passwords);
      else goTo({ name: "sign-in", email }, { replace: true });
    },
    setFirstPassword: async (credentials) =>
      follow(await cognito.setFirstPassword(credentials.password), credentials),
  };
}
