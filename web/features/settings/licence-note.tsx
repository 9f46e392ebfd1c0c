import type { ReactNode } from "react";
import type { Profile } from "#domain/people/member.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";

export function LicenceNote({ profile }: { profile: Profile }): ReactNode {
  const { account_type, licence_checked_at } = profile;
  if (account_type !== "real_estate_agent") return null;
  return (
    <p className="text-muted text-sm">
      {licence_checked_at
        ? `We found your licence in the Real Estate Authority's register on ${formatNzDate(licence_checked_at)}.`
        : "Your listings show your licence as your own statement until we have found it in the Real Estate Authority's register."}{" "}
      Changing your name, company or licence number ends a licence check.
    </p>
  );
}
