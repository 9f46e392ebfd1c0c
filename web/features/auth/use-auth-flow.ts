import { useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { toast } from "#web/ui/toast.tsx";
import * as cognito from "./cognito-calls.ts";
import { uploadKeptAvatar } from "./pending-avatar.ts";

export type Step = {
  name: "sign-in" | "sign-up" | "confirm" | "forgot" | "reset" | "first-password";
  email?: string;
};

export type AuthFlow = {
  step: Step;
  /** Adds a history entry, unless `replace` is set. */
  goTo: (step: Step, options?: { replace: boolean }) => void;
  /** Ends signed in, or at the step that the account still needs. */
  signIn: (credentials: cognito.Credentials) => Promise<void>;
  confirm: (email: string, code: string) => Promise<void>;
  setFirstPassword: (credentials: cognito.Credentials) => Promise<void>;
};

/** The step is kept in the history entry, so it survives a reload and Back works. */
export function useAuthFlow(): AuthFlow {
  const { search, state } = useLocation();
  const navigate = useNavigate();
  /** A sign-in that is waiting for the e-mailed code. Held in memory only. */
  const interrupted = useRef<cognito.Credentials>(null);

  const goTo: AuthFlow["goTo"] = (step, options) =>
    navigate({ search }, { state: { step }, ...options });

  async function follow(
    outcome: cognito.SignInOutcome,
    credentials: cognito.Credentials,
  ): Promise<void> {
    const { email } = credentials;
    if (outcome === "signed-in") {
      toast.success("Welcome back!", "You have successfully signed in.");
      void uploadKeptAvatar(email);
      return;
    }
    if (outcome === "confirm") {
      interrupted.current = credentials;
      await cognito.sendSignUpCode(email);
    }
    if (outcome === "reset") await cognito.sendResetCode(email);
    goTo({ name: outcome, email });
  }

  const signIn: AuthFlow["signIn"] = async (credentials) =>
    follow(await cognito.signIn(credentials), credentials);

  return {
    step: state?.step ?? { name: "sign-in" },
    goTo,
    signIn,
    async confirm(email, code) {
      await cognito.confirmSignUp(email, code);
      if (interrupted.current?.email === email) return signIn(interrupted.current);
      toast.success("Success!", "Your account has been created. You can now sign in.");
      goTo({ name: "sign-in", email }, { replace: true });
    },
    setFirstPassword: async (credentials) =>
      follow(await cognito.setFirstPassword(credentials.password), credentials),
  };
}
