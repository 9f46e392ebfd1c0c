import { zodResolver } from "@hookform/resolvers/zod";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { agencyDetailsSchema, lacksAgencyDetails, type Profile } from "#domain/people/member.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { CheckedForm, TextField } from "#web/shared/forms/checked-form.tsx";
import { SubmitOrCancel } from "#web/shared/forms/submit-or-cancel.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { profileQuery, saveProfile } from "./member-queries.ts";

export const WHY_AGENCY_DETAILS =
  "An agent's advertising must name the agency and say “Licensed REAA 2008”. We save these to your profile and show them on all your listings.";

type AgencyDialogProps = { profile: Profile; onSaved: () => void; onClose: () => void };

function AgencyDialog({ profile, onSaved, onClose }: AgencyDialogProps): ReactNode {
  const form = useForm({
    resolver: zodResolver(agencyDetailsSchema),
    defaultValues: { company: profile.company ?? "", license_number: profile.license_number ?? "" },
  });
  return (
    <Dialog
      open
      role="alertdialog"
      onOpenChange={onClose}
      title="Your Agency"
      description={WHY_AGENCY_DETAILS}
    >
      <CheckedForm
        form={form}
        onSubmit={(details) => saveProfile(details).then(onSaved)}
        explain={(error) => errorMessage(error, "Failed to save your profile. Please try again.")}
      >
        <TextField required name="company" label="Company" autoComplete="organization" />
        <TextField required name="license_number" label="Licence number" autoComplete="off" />
        <SubmitOrCancel label="Save and continue" onCancel={onClose} />
      </CheckedForm>
    </Dialog>
  );
}

type AgencyDetails = {
  /** Runs `publish`, after asking an agent for the details that their profile lacks. */
  before: (publish: () => void) => void;
  dialog: ReactNode;
};

/** For a screen that can publish listings without their form. */
export function useAgencyDetails(): AgencyDetails {
  const profile = useQuery(profileQuery).data;
  const [waiting, setWaiting] = useState<{ publish: () => void }>();
  const close = (): void => setWaiting(undefined);
  return {
    before: (publish) =>
      profile && lacksAgencyDetails(profile) ? setWaiting({ publish }) : publish(),
    dialog: profile && waiting && (
      <AgencyDialog
        profile={profile}
        onClose={close}
        onSaved={() => {
          close();
          waiting.publish();
        }}
      />
    ),
  };
}
