import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import type { CountName } from "#domain/listings/stats.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { DailyBars } from "#web/shared/charts/daily-bars.tsx";
import { DailyTable } from "#web/shared/charts/daily-table.tsx";
import type { Series } from "#web/shared/charts/days.ts";
import { PeriodSelect, USUAL_PERIOD } from "#web/shared/charts/period-select.tsx";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";

const COUNTERS: Series<CountName>[] = [
  { name: "views", label: "Views", colour: "bg-bush-600", format: formatNumber },
  { name: "saves", label: "Saves", colour: "bg-accent", format: formatNumber },
  { name: "enquiries", label: "Enquiries", colour: "bg-ink", format: formatNumber },
];

function StatsPanel({ id }: { id: string }): ReactNode {
  const [days, setDays] = useState(USUAL_PERIOD);
  const { data, error, refetch } = useQuery({
    ...LIVE,
    queryKey: ["me", "stats", id, days],
    queryFn: () => api("GET /api/me/properties/{id}/stats", { params: { id }, query: { days } }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="grid gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <PeriodSelect days={days} onChange={setDays} />
        <p className="text-muted text-sm">New Zealand days. Your own views are left out.</p>
      </div>
      {data &&
        COUNTERS.map((series) => (
          <DailyBars
            key={series.name}
            series={series}
            days={data.days}
            aside={`${formatNumber(data.totals[series.name])} all time`}
          />
        ))}
      {data && <DailyTable columns={COUNTERS} days={data.days} />}
      {!data &&
        (error ? (
          <FailureState
            heading="h3"
            title="We could not load the statistics"
            error={error}
            onRetry={refetch}
          />
        ) : (
          <Loading />
        ))}
    </div>
  );
}

export function StatsButton({ listing }: { listing: OwnListing }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        <ChartColumn aria-hidden />
        Statistics
      </Button>
      <Dialog
        wide
        open={isOpen}
        onOpenChange={setOpen}
        title="Statistics"
        description={listing.title}
      >
        <StatsPanel id={listing.id} />
      </Dialog>
    </>
  );
}
