import { zodResolver } from "@hookform/resolvers/zod";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { z } from "zod";
import { clearable } from "#domain/input/schemas.ts";
import {
  agencyDetailsSchema,
  lacksAgencyDetails,
  type Profile,
  signUpDetailsSchema,
} from "#domain/people/member.ts";
import { phoneDoubt } from "#domain/people/phone.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { AvatarPicker } from "#web/shared/member/avatar-picker.tsx";
import { saveProfile, summaryQuery } from "#web/shared/member/member-queries.ts";
import {
  AccountTypeFields,
  PhoneField,
  visibleFields,
} from "#web/shared/member/profile-fields.tsx";
import { uploadPhoto } from "#web/shared/upload/upload-photo.ts";
import { Button } from "#web/ui/button.tsx";
import { Field, Input } from "#web/ui/field.tsx";
import { toast } from "#web/ui/toast.tsx";
import { LicenceNote } from "./licence-note.tsx";

const formSchema = signUpDetailsSchema.extend({
  full_name: clearable(signUpDetailsSchema.shape.full_name),
});
const agentSchema = formSchema.extend(agencyDetailsSchema.shape);
type Typed = z.input<typeof formSchema>;
type Checked = z.output<typeof formSchema>;

/** A new photo is saved as soon as it is chosen. */
function ProfilePhoto({ src }: { src: string | null }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: async (file: File | null) =>
      saveProfile({ avatar_url: file && (await uploadPhoto(file, { kind: "avatar" })) }),
    onSuccess: (_, file) => toast.success(file ? "Photo updated" : "Photo removed"),
    onError: (error) => toast.error("Error", error.message),
  });
  return <AvatarPicker label="Profile Photo" src={src} busy={isPending} onChange={mutate} />;
}

/** Only these are sent, so that a page left open cannot undo a change made on another device. */
function changesTo(shown: Typed, values: Checked): Partial<Checked> {
  const before = visibleFields(shown);
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => value !== (before[name as keyof Typed] || null),
    ),
  );
}

export function ProfileForm({ profile }: { profile: Profile }): ReactNode {
  const hasListings = useQuery(summaryQuery).data?.listings !== 0;
  // An agent with listings must not come to lack what their advertising has to say.
  const needsAgency = ({ account_type }: Typed): boolean =>
    account_type === "real_estate_agent" && hasListings && !lacksAgencyDetails(profile);
  const form = useForm<Typed, unknown, Checked>({
    resolver: (values, ...rest) =>
      zodResolver<Typed, unknown, Checked>(needsAgency(values) ? agentSchema : formSchema)(
        visibleFields(values),
        ...rest,
      ),
    // A change made on another device shows here, except in a field that is being edited.
    values: profile,
    resetOptions: { keepDirtyValues: true },
  });

  async function submit(values: Checked): Promise<void> {
    form.reset(await saveProfile(changesTo(profile, values)), { keepDirtyValues: false });
    toast.success("Profile updated");
  }

  return (
    <CheckedForm
      form={form}
      onSubmit={submit}
      doubt={(values) => phoneDoubt(changesTo(profile, values).phone)}
      explain={(error) => errorMessage(error, "Failed to save your profile. Please try again.")}
    >
      <ProfilePhoto src={profile.avatar_url} />
      <Field
        label="Email"
        hint="You sign in with this, and enquiries come to it. Buyers never see it."
      >
        <Input readOnly value={profile.email} className="border-line! bg-sunken!" />
      </Field>
      <TextField name="full_name" label="Full Name" autoComplete="name" placeholder="Not set" />
      <PhoneField placeholder="Not set" />
      <AccountTypeFields />
      <LicenceNote profile={profile} />
      <Button type="submit" busy={form.formState.isSubmitting} className="sm:w-fit">
        Save Changes
      </Button>
    </CheckedForm>
  );
}
