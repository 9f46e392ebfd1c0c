import { House } from "lucide-react";
import type { ReactNode } from "react";
import type { QueueItem, Review } from "#domain/people/moderation.ts";
import { api } from "#web/shared/api/api.ts";
import { CardList } from "./card-list.tsx";
import { useModerationList } from "./queries.ts";
import { ReviewCard } from "./review-card.tsx";

function reviewCard(review: Review): ReactNode {
  return <ReviewCard key={review.id} review={review} />;
}

/** Both listings of a duplicated home are queued, but the pair needs looking at only once. */
function addsNothing({ id, signals, reports }: QueueItem, earlier: QueueItem[]): boolean {
  const shownBeside = earlier.filter((item) =>
    item.signals.some((it) => it.reason === "duplicate_home" && it.other_property_id === id),
  );
  return (
    reports.length === 0 &&
    signals.every(
      ({ reason, other_property_id }) =>
        reason === "duplicate_home" && shownBeside.some((item) => item.id === other_property_id),
    )
  );
}

export function Queue(): ReactNode {
  const { query, items } = useModerationList(["queue"], (page) =>
    api("GET /api/admin/queue", page),
  );
  const shown: QueueItem[] = [];
  for (const item of items) if (!addsNothing(item, shown)) shown.push(item);
  return (
    <CardList
      list={{ query, items: shown }}
      noun="listings to review"
      whenEmpty="A listing that looks like a scam, or that a visitor reports, will appear here."
      card={(item) => <ReviewCard key={item.id} review={item} others={item.others} />}
    />
  );
}

export function ReportedListings(): ReactNode {
  const list = useModerationList(["reports"], (page) => api("GET /api/admin/reports", page));
  const whenEmpty = "Listings that visitors report will appear here.";
  return <CardList list={list} noun="open reports" whenEmpty={whenEmpty} card={reviewCard} />;
}

export function NewestListings(): ReactNode {
  const list = useModerationList(["newest"], (page) => api("GET /api/admin/newest", page));
  const whenEmpty = "A listing appears here when it first goes on sale. Demo listings do not.";
  return (
    <CardList
      list={list}
      noun="new listings"
      icon={House}
      whenEmpty={whenEmpty}
      card={reviewCard}
    />
  );
}

export function TakenDownListings(): ReactNode {
  const list = useModerationList(["take-downs"], (page) => api("GET /api/admin/take-downs", page));
  const whenEmpty = "A listing that you take down can be restored from here.";
  return <CardList list={list} noun="take-downs" whenEmpty={whenEmpty} card={reviewCard} />;
}
