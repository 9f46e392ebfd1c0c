import type { ReactNode } from "react";
import type { ReviewedMember } from "#domain/people/moderation.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { api } from "#web/shared/api/api.ts";
import { ActionButton } from "./action-button.tsx";
import { SanctionButton } from "./sanction-button.tsx";

type Props = { member: ReviewedMember };

export function MemberFacts({ member }: Props): ReactNode {
  const facts = [member.full_name, member.company, `Joined ${formatNzDate(member.created_at)}`];
  return (
    <p className="mt-1 flex flex-wrap gap-x-3 text-muted text-sm">
      <span>{facts.filter(Boolean).join(" · ")}</span>
      <a href={`mailto:${member.email}`} className="link min-w-0">
        {member.email}
      </a>
    </p>
  );
}

export function SuspensionButton({
  member: { id, email, full_name, suspension },
}: Props): ReactNode {
  const params = { id };
  return suspension ? (
    <ActionButton
      label="Reinstate member"
      done="Member reinstated"
      act={() => api("DELETE /api/admin/members/{id}/suspension", { params })}
    />
  ) : (
    <SanctionButton
      label="Suspend member"
      title={`Suspend ${full_name ?? email}?`}
      description="All their listings leave the site, and they cannot publish until you reinstate them."
      done="Member suspended"
      act={(body) => api("PUT /api/admin/members/{id}/suspension", { params, body })}
    />
  );
}

export function Decision({
  verb,
  reason,
  at,
}: Record<"verb" | "reason" | "at", string>): ReactNode {
  return (
    <p className="mt-3 whitespace-pre-line rounded-base bg-accent-50 p-3 text-sm">
      <strong className="font-semibold">
        {verb} on {formatNzDate(at)}:
      </strong>{" "}
      {reason}
    </p>
  );
}
