import type { ReactNode } from "react";
import { SupportContact } from "#web/shared/site/support-contact.tsx";
import { AppCodeForm } from "./app-code-form.tsx";
import { BackToSignIn } from "./password-steps.tsx";
import { StepPanel } from "./step-panel.tsx";
import type { AuthFlow } from "./use-auth-flow.ts";

export function AppCodeStep({ flow, email }: { flow: AuthFlow; email: string }): ReactNode {
  const isNext = flow.step.name === "next-app-code";
  return (
    <StepPanel
      title={isNext ? "One more code" : "Enter your code"}
      intro={
        isNext ? (
          "That code signed out every device that knew your old password. Wait for your app to show the next code, and enter it to sign in here."
        ) : (
          <>
            Open your authenticator app, and enter its 6-digit code for <strong>{email}</strong>.
          </>
        )
      }
      links={
        <>
          <BackToSignIn flow={flow} email={email} />
          <p className="text-muted text-sm">
            Lost your phone? Contact <SupportContact />.
          </p>
        </>
      }
    >
      <AppCodeForm submitLabel="Sign In" onCode={(code) => flow.sendAppCode(email, code)} />
    </StepPanel>
  );
}
