import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Review } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import type { MemberList } from "#web/shared/member/member-queries.ts";
import { PagedList } from "#web/shared/member/paged-list.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Decision, MemberFacts, SuspensionButton } from "./member-parts.tsx";
import { useModerationList } from "./queries.ts";
import { ReviewCard } from "./review-card.tsx";

type ListProps<Item> = {
  list: MemberList<Item>;
  noun: string;
  whenEmpty: string;
  card: (item: Item) => ReactNode;
};

function List<Item>({ list, noun, whenEmpty, card }: ListProps<Item>): ReactNode {
  const empty = <EmptyState icon={ShieldCheck} title={`No ${noun}`} description={whenEmpty} />;
  return (
    <PagedList list={list} noun={noun} empty={empty}>
      <ul className="grid grid-cols-1 gap-3">{list.items.map(card)}</ul>
    </PagedList>
  );
}

function reviewCard(review: Review): ReactNode {
  return <ReviewCard key={review.id} review={review} />;
}

export function ReportedListings(): ReactNode {
  const list = useModerationList("reports", (page) => api("GET /api/admin/reports", page));
  const whenEmpty = "Listings that visitors report will appear here.";
  return <List list={list} noun="open reports" whenEmpty={whenEmpty} card={reviewCard} />;
}

export function TakenDownListings(): ReactNode {
  const list = useModerationList("take-downs", (page) => api("GET /api/admin/take-downs", page));
  const whenEmpty = "A listing that you take down can be restored from here.";
  return <List list={list} noun="take-downs" whenEmpty={whenEmpty} card={reviewCard} />;
}

export function SuspendedMembers(): ReactNode {
  const list = useModerationList("suspensions", (page) => api("GET /api/admin/suspensions", page));
  return (
    <List
      list={list}
      noun="suspensions"
      whenEmpty="A member whom you suspend can be reinstated from here."
      card={(member) => (
        <Card as="li" key={member.id} aria-label={member.email} className="p-4">
          <h2 className="font-sans text-base tracking-normal">
            {member.full_name ?? member.email}
          </h2>
          <MemberFacts member={{ ...member, full_name: null }} />
          {member.suspension && <Decision verb="Suspended" {...member.suspension} />}
          <div className="mt-4 grid sm:flex">
            <SuspensionButton member={member} />
          </div>
        </Card>
      )}
    />
  );
}
