import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useEffect } from "react";
import { useForm } from "react-hook-form";
import { signInSchema } from "#domain/people/member.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { authErrorMessage } from "./cognito-calls.ts";
import { EmailField, PasswordField, SubmitButton, TextButton } from "./fields.tsx";
import type { AuthFlow } from "./use-auth-flow.ts";

export function SignInForm({ flow }: { flow: AuthFlow }): ReactNode {
  const { email = "" } = flow.step;
  const form = useForm({
    resolver: zodResolver(signInSchema),
    defaultValues: { email, password: "" },
  });
  useEffect(() => {
    if (email) form.setFocus("password");
  }, [email, form]);

  return (
    <CheckedForm form={form} onSubmit={flow.signIn} explain={authErrorMessage}>
      <EmailField />
      <PasswordField />
      <SubmitButton label="Sign In" busyLabel="Signing in..." />
      <TextButton onClick={() => flow.goTo({ name: "forgot", email: form.getValues("email") })}>
        Forgot your password?
      </TextButton>
    </CheckedForm>
  );
}
