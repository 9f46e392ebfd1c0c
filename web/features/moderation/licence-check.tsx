import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ReviewedMember } from "#domain/people/moderation.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { api } from "#web/shared/api/api.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { ActionButton } from "./action-button.tsx";

const PUBLIC_REGISTER = "https://publicregister.rea.govt.nz/";

function advice({ license_number, licence_checked_at }: ReviewedMember): string {
  if (licence_checked_at)
    return `Found in the register on ${formatNzDate(licence_checked_at)}. Buyers see this on the agent's listings.`;
  return license_number
    ? "Not checked. Record a check only if the register shows an active licence with this number, name and agency."
    : "There is nothing to check until the agent gives a licence number.";
}

export function LicenceCheck({ member }: { member: ReviewedMember }): ReactNode {
  const { id, license_number, licence_checked_at } = member;
  const params = { id };
  return (
    <section aria-label="Licence" className="mt-4 border-t pt-4">
      <h3 className="font-semibold">Licence {license_number}</h3>
      <p className="text-muted text-sm">{advice(member)}</p>
      <div className="mt-3 grid gap-2 sm:flex sm:flex-wrap">
        <a
          href={PUBLIC_REGISTER}
          target="_blank"
          rel="noreferrer"
          className={buttonClass({ variant: "secondary", size: "sm" })}
        >
          Real Estate Authority register
          <span className="sr-only"> (opens in a new tab)</span>
          <ArrowUpRight aria-hidden />
        </a>
        {licence_checked_at ? (
          <ActionButton
            label="Withdraw licence check"
            done="Licence check withdrawn"
            act={() => api("DELETE /api/admin/members/{id}/licence-check", { params })}
          />
        ) : (
          license_number && (
            <ActionButton
              label="Record licence check"
              done="Licence check recorded"
              act={() =>
                api("PUT /api/admin/members/{id}/licence-check", {
                  params,
                  body: { license_number },
                })
              }
            />
          )
        )}
      </div>
    </section>
  );
}
