import { useQuery } from "@tanstack/react-query";
import { Eye, House, MessageSquare } from "lucide-react";
import type { ReactNode } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { type MemberList, summaryQuery } from "#web/shared/member/member-queries.ts";
import { Card } from "#web/ui/card.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";

export function StatCards({ listings }: { listings: MemberList<OwnListing> }): ReactNode {
  const { data: summary, error, refetch } = useQuery(summaryQuery);
  if (!summary) {
    return (
      error && (
        <Card>
          <FailureState title="We could not load your totals" error={error} onRetry={refetch} />
        </Card>
      )
    );
  }

  // The server's counts can lag. A fully loaded list includes the latest writes, so prefer it.
  const { query, items } = listings;
  const isComplete = query.isSuccess && !query.hasNextPage;
  const total = isComplete ? items.length : summary.listings;
  const active = isComplete
    ? items.filter(({ status }) => status === "for_sale").length
    : summary.active;

  const cards = [
    { label: "Total Listings", icon: House, count: total, note: `${formatNumber(active)} active` },
    { label: "Total Views", icon: Eye, count: summary.views, note: "Across all your listings" },
    {
      label: "Enquiries",
      icon: MessageSquare,
      count: summary.enquiries,
      note: `${formatNumber(summary.enquiries_24h)} in the last 24 hours`,
    },
  ];
  return (
    <ul aria-label="Totals" className="grid gap-3 sm:grid-cols-3 sm:gap-4">
      {cards.map(({ label, icon: Icon, count, note }) => (
        <Card
          as="li"
          key={label}
          className="grid grid-cols-[1fr_auto] items-center gap-x-3 p-4 sm:grid-cols-1 sm:p-5"
        >
          <p className="flex items-center gap-2 font-medium text-sm">
            <Icon aria-hidden className="size-4 text-bush-600" />
            {label}
          </p>
          <p className="font-display font-semibold text-3xl max-sm:row-span-2 sm:mt-3 sm:text-4xl">
            {formatNumber(count)}
          </p>
          <p className="mt-1 text-muted text-sm">{note}</p>
        </Card>
      ))}
    </ul>
  );
}
