import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ChangePasswordForm } from "#web/features/auth/change-password-form.tsx";
import { SecondFactorSettings } from "#web/features/auth/second-factor-settings.tsx";
import { CloseAccountButton } from "#web/features/settings/close-account.tsx";
import { DownloadDataButton } from "#web/features/settings/download-data.tsx";
import { ProfileForm } from "#web/features/settings/profile-form.tsx";
import { SignOutEverywhereButton } from "#web/features/settings/sign-out-everywhere.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { LIVE, profileQuery } from "#web/shared/member/member-queries.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

function Section({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card as="section" aria-label={title} className="p-5 sm:p-6">
      <h2 className="text-xl">{title}</h2>
      <p className="mt-1 mb-5 text-muted text-sm">{description}</p>
      {children}
    </Card>
  );
}

export function SettingsPage(): ReactNode {
  const profile = useQuery({ ...profileQuery, ...LIVE }).data;
  return (
    <DashboardPage title="Settings" description="Your account, and how buyers see you.">
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-4">
          <Section
            title="Profile Information"
            description="Your name, photo and phone appear on your listings."
          >
            {profile && <ProfileForm profile={profile} />}
          </Section>
          <Section title="Password" description="Changing it signs you out on your other devices.">
            {profile && <ChangePasswordForm email={profile.email} />}
          </Section>
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Section
            title="Upgrade Your Listings"
            description="Show more photos and rank higher in search, for one small payment a listing."
          >
            <LinkButton to="/pricing" variant="secondary">
              View Pricing Plans
            </LinkButton>
          </Section>
          <Section
            title="Two-Step Sign-In"
            description="Ask for a code from an authenticator app as well as your password. Devices that are signed in now stay signed in."
          >
            {profile && <SecondFactorSettings email={profile.email} />}
          </Section>
          <Section
            title="Your Devices"
            description="Lost a phone, or stayed signed in on a shared computer? This signs you out there, and here too."
          >
            <SignOutEverywhereButton />
          </Section>
          <Section
            title="Your Data"
            description="One JSON file with everything that we hold about you: your profile, listings, enquiries, saved homes, searches and purchases, and links to your photos."
          >
            <DownloadDataButton />
          </Section>
          <Section
            title="Close Your Account"
            description="Take your listings off the site and delete your data for good."
          >
            {profile && <CloseAccountButton id={profile.id} email={profile.email} />}
          </Section>
        </div>
      </div>
    </DashboardPage>
  );
}
