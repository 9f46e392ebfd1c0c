import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { emailSchema } from "#domain/input/schemas.ts";
import { newPasswordSchema } from "#domain/people/member.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { toast } from "#web/ui/toast.tsx";
import { authErrorMessage, resetPassword, sendResetCode, sendSignUpCode } from "./cognito-calls.ts";
import {
  CodeField,
  codeSchema,
  EmailField,
  PasswordField,
  SubmitButton,
  TextButton,
} from "./fields.tsx";
import { ResendButton, StepPanel } from "./step-panel.tsx";
import type { AuthFlow } from "./use-auth-flow.ts";

type StepProps = { flow: AuthFlow; email: string };

const forgotSchema = z.object({ email: emailSchema });
const resetSchema = z.object({ code: codeSchema, password: newPasswordSchema });
const firstPasswordSchema = resetSchema.pick({ password: true });

export function BackToSignIn({ flow, email }: StepProps): ReactNode {
  return (
    <TextButton onClick={() => flow.goTo({ name: "sign-in", email })}>Back to sign in</TextButton>
  );
}

export function ForgotStep({ flow, email }: StepProps): ReactNode {
  const form = useForm({ resolver: zodResolver(forgotSchema), defaultValues: { email } });

  async function submit(values: z.output<typeof forgotSchema>): Promise<void> {
    await sendResetCode(values.email);
    flow.goTo({ name: "reset", email: values.email });
  }

  return (
    <StepPanel
      title="Reset your password"
      intro="Enter the address you signed up with, and we will send you a code."
      links={<BackToSignIn flow={flow} email={email} />}
    >
      <CheckedForm form={form} onSubmit={submit} explain={authErrorMessage}>
        <EmailField />
        <SubmitButton label="Send Code" busyLabel="Sending..." />
      </CheckedForm>
    </StepPanel>
  );
}

export function ResetStep({ flow, email }: StepProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(resetSchema),
    defaultValues: { code: "", password: "" },
  });

  async function submit({ code, password }: z.output<typeof resetSchema>): Promise<void> {
    await resetPassword({ email, password }, code);
    toast.success("Password changed");
    await flow.signIn({ email, password });
  }

  // Cognito sends no reset code to an address that was never confirmed, and does not say so.
  function confirmFirst(): void {
    sendSignUpCode(email).then(
      () => flow.goTo({ name: "confirm", email }),
      (error) => toast.error("Error", authErrorMessage(error)),
    );
  }

  return (
    <StepPanel
      title="Choose a new password"
      intro={
        <>
          If <strong>{email}</strong> has an account, we have sent it a 6-digit code.
        </>
      }
      links={
        <>
          <ResendButton send={() => sendResetCode(email)} />
          <BackToSignIn flow={flow} email={email} />
          <TextButton onClick={confirmFirst}>I never finished signing up</TextButton>
        </>
      }
    >
      <CheckedForm form={form} onSubmit={submit} explain={authErrorMessage}>
        <CodeField />
        <PasswordField label="New Password" isNew />
        <SubmitButton label="Change Password" busyLabel="Saving..." />
      </CheckedForm>
    </StepPanel>
  );
}

export function FirstPasswordStep({ flow, email }: StepProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(firstPasswordSchema),
    defaultValues: { password: "" },
  });
  return (
    <StepPanel
      title="Choose your own password"
      intro="The one you signed in with was temporary."
      links={<BackToSignIn flow={flow} email={email} />}
    >
      <CheckedForm
        form={form}
        onSubmit={({ password }) => flow.setFirstPassword({ email, password })}
        explain={authErrorMessage}
      >
        <PasswordField label="New Password" isNew />
        <SubmitButton label="Save Password" busyLabel="Saving..." />
      </CheckedForm>
    </StepPanel>
  );
}
