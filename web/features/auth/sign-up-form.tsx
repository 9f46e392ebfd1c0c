import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useEffect, useState } from "react";
import { type UseFormReturn, useForm } from "react-hook-form";
import type { z } from "zod";
import { signUpSchema } from "#domain/people/member.ts";
import { phoneDoubt } from "#domain/people/phone.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { Honeypot } from "#web/shared/forms/honeypot.tsx";
import { AvatarPicker } from "#web/shared/member/avatar-picker.tsx";
import {
  AccountTypeFields,
  NO_AGENCY,
  PhoneField,
  visibleFields,
} from "#web/shared/member/profile-fields.tsx";
import { authErrorMessage } from "./cognito-calls.ts";
import { EmailField, PasswordField, SubmitButton } from "./fields.tsx";
import { keepAvatar } from "./pending-avatar.ts";
import type { AuthFlow } from "./use-auth-flow.ts";

type Typed = z.input<typeof signUpSchema>;
type Checked = z.output<typeof signUpSchema>;

type SignUpDraft = {
  form: UseFormReturn<Typed, unknown, Checked>;
  photo: File | null;
  setPhoto: (photo: File | null) => void;
  clear: () => void;
};

const BLANK: Typed = {
  full_name: "",
  email: "",
  phone: "",
  password: "",
  account_type: "private_seller",
  ...NO_AGENCY,
};

/** The form's parent holds this state, so that coming back from the code step loses nothing. */
export function useSignUpDraft(): SignUpDraft {
  const form = useForm<Typed, unknown, Checked>({
    resolver: (values, ...rest) => zodResolver(signUpSchema)(visibleFields(values), ...rest),
    defaultValues: BLANK,
  });
  const [photo, setPhoto] = useState<File | null>(null);
  function clear(): void {
    form.reset(BLANK);
    setPhoto(null);
  }
  return { form, photo, setPhoto, clear };
}

function usePreview(file: File | null): string | null {
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => {
    const created = file && URL.createObjectURL(file);
    setUrl(created);
    return () => {
      if (created) URL.revokeObjectURL(created);
    };
  }, [file]);
  return url;
}

export function SignUpForm({ flow, draft }: { flow: AuthFlow; draft: SignUpDraft }): ReactNode {
  const preview = usePreview(draft.photo);

  async function submit({ leave_blank, ...values }: Checked): Promise<void> {
    // A robot sees the usual next step, but no account is made and no code is sent.
    if (!leave_blank) await flow.signUp(values);
    await keepAvatar(values.email, draft.photo);
    flow.goTo({ name: "confirm", email: values.email });
  }

  return (
    <CheckedForm
      form={draft.form}
      onSubmit={submit}
      doubt={({ phone }) => phoneDoubt(phone)}
      explain={authErrorMessage}
    >
      <TextField name="full_name" label="Full Name" autoComplete="name" required />
      <EmailField />
      <PhoneField />
      <PasswordField isNew />
      <AccountTypeFields />
      <AvatarPicker label="Profile Photo (optional)" src={preview} onChange={draft.setPhoto} />
      <Honeypot />
      <SubmitButton label="Create Account" busyLabel="Creating account..." />
    </CheckedForm>
  );
}
