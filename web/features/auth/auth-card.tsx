import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { usePageTitle } from "#web/shared/site/page-title.ts";
import { useProductName } from "#web/shared/site/site-config.ts";
import { AppCodeStep } from "./app-code-step.tsx";
import { ConfirmStep } from "./confirm-step.tsx";
import { FirstPasswordStep, ForgotStep, ResetStep } from "./password-steps.tsx";
import { SignInForm } from "./sign-in-form.tsx";
import { SignUpForm, useSignUpDraft } from "./sign-up-form.tsx";
import { type AuthFlow, useAuthFlow } from "./use-auth-flow.ts";

const TAB =
  "min-h-10 rounded-base font-semibold text-muted text-sm aria-selected:bg-surface aria-selected:text-ink aria-selected:shadow-card";

function AuthTabs({ flow, signUpForm }: { flow: AuthFlow; signUpForm: ReactNode }): ReactNode {
  const { name } = flow.step;
  usePageTitle(name === "sign-up" ? "Sign Up" : "Sign In");
  return (
    <Tabs.Root
      value={name}
      onValueChange={(tab) =>
        flow.goTo({ name: tab === "sign-up" ? tab : "sign-in" }, { replace: true })
      }
    >
      <h1 className="text-3xl">Welcome to {useProductName()}</h1>
      <p className="mt-2 text-muted">List a home, or keep track of your search.</p>
      <Tabs.List
        aria-label="Sign in or sign up"
        className="my-6 grid grid-cols-2 rounded-base bg-sunken p-1"
      >
        <Tabs.Trigger value="sign-in" className={TAB}>
          Sign In
        </Tabs.Trigger>
        <Tabs.Trigger value="sign-up" className={TAB}>
          Sign Up
        </Tabs.Trigger>
      </Tabs.List>
      <Tabs.Content value="sign-in" tabIndex={-1}>
        <SignInForm flow={flow} />
      </Tabs.Content>
      <Tabs.Content value="sign-up" tabIndex={-1}>
        {signUpForm}
      </Tabs.Content>
    </Tabs.Root>
  );
}

/** Signing in, signing up and every step that follows from either. */
export function AuthCard(): ReactNode {
  const flow = useAuthFlow();
  const draft = useSignUpDraft();
  const { name, email = "" } = flow.step;

  async function confirm(code: string): Promise<void> {
    await flow.confirm(email, code);
    draft.clear();
  }

  switch (name) {
    case "confirm":
      return <ConfirmStep email={email} onCode={confirm} />;
    case "forgot":
      return <ForgotStep flow={flow} email={email} />;
    case "reset":
      return <ResetStep flow={flow} email={email} />;
    case "first-password":
      return <FirstPasswordStep flow={flow} email={email} />;
    case "app-code":
    case "next-app-code":
      return <AppCodeStep key={name} flow={flow} email={email} />;
    default:
      return <AuthTabs flow={flow} signUpForm={<SignUpForm flow={flow} draft={draft} />} />;
  }
}
