import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import type { ListingStats } from "#domain/listings/stats.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { Button } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Select } from "#web/ui/field.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { COUNTERS, DailyBars, dayLabel } from "./daily-bars.tsx";

const PERIODS = [7, 30, 90];

function StatsTable({ days }: ListingStats): ReactNode {
  return (
    <details>
      <summary className="link w-fit py-1 text-sm">Show as a table</summary>
      <table className="mt-2 w-full text-right text-sm tabular-nums [&_tr>*]:py-1.5 [&_tr]:border-b">
        <thead>
          <tr>
            <th scope="col" className="text-left">
              Day
            </th>
            {COUNTERS.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.toReversed().map((day) => (
            <tr key={day.day}>
              <th scope="row" className="text-left font-normal">
                {dayLabel(day.day)}
              </th>
              {COUNTERS.map(({ counter }) => (
                <td key={counter}>{formatNumber(day[counter])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function StatsPanel({ id }: { id: string }): ReactNode {
  const [days, setDays] = useState(30);
  const { data, error, refetch } = useQuery({
    ...LIVE,
    queryKey: ["me", "stats", id, days],
    queryFn: () => api("GET /api/me/properties/{id}/stats", { params: { id }, query: { days } }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className="grid gap-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Select
          aria-label="Period"
          className="w-44"
          value={days}
          onChange={({ target }) => setDays(Number(target.value))}
        >
          {PERIODS.map((period) => (
            <option key={period} value={period}>
              Last {period} days
            </option>
          ))}
        </Select>
        <p className="text-muted text-sm">New Zealand days. Your own views are left out.</p>
      </div>
      {data &&
        COUNTERS.map((series) => <DailyBars key={series.counter} {...series} stats={data} />)}
      {data && <StatsTable {...data} />}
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
