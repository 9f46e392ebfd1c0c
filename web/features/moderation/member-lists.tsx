import { UserRoundSearch } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import type { ReviewedMember } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import { CardList } from "./card-list.tsx";
import { MemberPage } from "./member-page.tsx";
import { MemberCard } from "./member-parts.tsx";
import { useModerationList } from "./queries.ts";
import { SearchForm, useSearchText } from "./search-form.tsx";

function memberCard(member: ReviewedMember): ReactNode {
  return <MemberCard key={member.id} member={member} />;
}

function MemberSearch(): ReactNode {
  const q = useSearchText().slice(0, LIMITS.email);
  const list = useModerationList(["members", q], ({ query }) =>
    api("GET /api/admin/members", { query: { ...query, q: q || undefined } }),
  );
  return (
    <>
      <SearchForm
        label="Name, email or company"
        action="Search"
        maxLength={LIMITS.email}
        busy={false}
        onRepeat={list.query.refetch}
      />
      <CardList
        list={list}
        noun="members"
        icon={UserRoundSearch}
        whenEmpty="Nobody matches that. Try a part of the name or the address."
        card={memberCard}
      />
    </>
  );
}

export function Members(): ReactNode {
  const id = useSearchParams()[0].get("member");
  return id ? <MemberPage id={id} /> : <MemberSearch />;
}

export function SuspendedMembers(): ReactNode {
  const list = useModerationList(["suspensions"], (page) =>
    api("GET /api/admin/suspensions", page),
  );
  const whenEmpty = "A member whom you suspend can be reinstated from here.";
  return <CardList list={list} noun="suspensions" whenEmpty={whenEmpty} card={memberCard} />;
}
