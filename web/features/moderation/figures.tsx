import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { formatDollars, formatNumber } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { DailyBars } from "#web/shared/charts/daily-bars.tsx";
import { DailyTable } from "#web/shared/charts/daily-table.tsx";
import type { Series } from "#web/shared/charts/days.ts";
import { PERIODS, PeriodSelect, USUAL_PERIOD } from "#web/shared/charts/period-select.tsx";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { Card } from "#web/ui/card.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { MODERATION_KEY } from "./queries.ts";

const FIGURES: Series<"sign_ups" | "listings" | "enquiries" | "revenue_cents">[] = [
  { name: "sign_ups", label: "Sign-ups", colour: "bg-bush-600", format: formatNumber },
  { name: "listings", label: "Listings", colour: "bg-bush-800", format: formatNumber },
  { name: "enquiries", label: "Enquiries", colour: "bg-ink", format: formatNumber },
  {
    name: "revenue_cents",
    label: "Revenue",
    colour: "bg-gold-800",
    format: (cents) => formatDollars(cents / 100),
  },
];

export function Figures(): ReactNode {
  const [params, setParams] = useSearchParams();
  const days = PERIODS.find((period) => String(period) === params.get("days")) ?? USUAL_PERIOD;
  const { data, error, refetch } = useQuery({
    ...LIVE,
    queryKey: [MODERATION_KEY, "figures", days],
    queryFn: () => api("GET /api/admin/figures", { query: { days } }),
    placeholderData: keepPreviousData,
  });
  return (
    <Card className="grid grid-cols-1 gap-6 p-4 sm:p-6">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <PeriodSelect
          days={days}
          onChange={(period) =>
            setParams({ view: "figures", days: String(period) }, { replace: true })
          }
        />
        <p className="text-muted text-sm">
          New Zealand days. Demo and taken-down listings are left out.
        </p>
      </div>
      {data ? (
        <>
          <div className="grid grid-cols-1 gap-x-10 gap-y-8 xl:grid-cols-2">
            {FIGURES.map((series) => (
              <DailyBars key={series.name} series={series} days={data.days} heading="h2" />
            ))}
          </div>
          <DailyTable columns={FIGURES} days={data.days} />
        </>
      ) : error ? (
        <FailureState title="We could not load the figures" error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </Card>
  );
}
