import { zodResolver } from "@hookform/resolvers/zod";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { newPasswordSchema } from "#domain/people/member.ts";
import { CheckedForm } from "#web/shared/forms/checked-form.tsx";
import { Button } from "#web/ui/button.tsx";
import { toast } from "#web/ui/toast.tsx";
import { authErrorMessage, changePassword } from "./cognito-calls.ts";
import { PasswordField } from "./fields.tsx";
import { notePasswordChange } from "./other-devices.ts";
import { renewSignIn } from "./second-factor-calls.ts";

const changeSchema = z.object({
  current: z.string().min(1, "Enter your current password"),
  password: newPasswordSchema,
});

export function ChangePasswordForm({ email }: { email: string }): ReactNode {
  const form = useForm({
    resolver: zodResolver(changeSchema),
    defaultValues: { current: "", password: "" },
  });

  async function submit({ current, password }: z.output<typeof changeSchema>): Promise<void> {
    await changePassword(current, password);
    notePasswordChange(email);
    try {
      await renewSignIn({ email, password });
    } finally {
      toast.success("Password changed");
    }
    form.reset();
  }

  return (
    <CheckedForm form={form} onSubmit={submit} explain={authErrorMessage}>
      {/* This tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField name="current" label="Current Password" />
      <PasswordField label="New Password" isNew />
      <Button
        type="submit"
        variant="secondary"
        busy={form.formState.isSubmitting}
        className="sm:w-fit"
      >
        Change Password
      </Button>
    </CheckedForm>
  );
}
