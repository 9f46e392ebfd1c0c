import { type LucideIcon, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { MemberList } from "#web/shared/member/member-queries.ts";
import { PagedList } from "#web/shared/member/paged-list.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";

type CardListProps<Item> = {
  list: MemberList<Item>;
  noun: string;
  icon?: LucideIcon;
  whenEmpty: string;
  card: (item: Item) => ReactNode;
};

export function CardList<Item>({
  list,
  noun,
  icon = ShieldCheck,
  whenEmpty,
  card,
}: CardListProps<Item>): ReactNode {
  const empty = <EmptyState icon={icon} title={`No ${noun}`} description={whenEmpty} />;
  return (
    <PagedList list={list} noun={noun} whose="the" empty={empty}>
      <ul className="grid grid-cols-1 gap-3">{list.items.map(card)}</ul>
    </PagedList>
  );
}
