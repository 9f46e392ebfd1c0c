import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { CountName, ListingStats } from "#domain/listings/stats.ts";
import { formatNumber } from "#domain/text/quantities.ts";

export const COUNTERS: { counter: CountName; label: string; colour: string }[] = [
  { counter: "views", label: "Views", colour: "bg-bush-600" },
  { counter: "saves", label: "Saves", colour: "bg-accent" },
  { counter: "enquiries", label: "Enquiries", colour: "bg-ink" },
];

// A day is already a New Zealand date, so no time zone may shift it.
const DAY_FORMAT = new Intl.DateTimeFormat("en-NZ", {
  weekday: "short",
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

export function dayLabel(day: string): string {
  return DAY_FORMAT.format(new Date(day));
}

type DailyBarsProps = (typeof COUNTERS)[number] & { stats: ListingStats };

/** A daily chart of one count. Each has its own scale, because views would dwarf enquiries. */
export function DailyBars({
  counter,
  label,
  colour,
  stats: { days, totals },
}: DailyBarsProps): ReactNode {
  const sum = days.reduce((total, day) => total + day[counter], 0);
  const most = Math.max(...days.map((day) => day[counter]));
  const busiest = days.findLast((day) => day[counter] === most);
  const peak =
    most > 0 && busiest
      ? `Most in a day: ${formatNumber(most)}, on ${dayLabel(busiest.day)}`
      : "None in this period";
  return (
    <section aria-label={label}>
      <div className="flex items-baseline gap-2">
        <h3 className="font-semibold">
          {label} <span className="ml-1 font-display text-2xl">{formatNumber(sum)}</span>
        </h3>
        <p className="ml-auto text-muted text-sm">{formatNumber(totals[counter])} all time</p>
      </div>
      <p className="text-muted text-xs">{peak}</p>
      <div
        role="img"
        aria-label={`Bar chart of ${counter} on each of the last ${days.length} days`}
        className={clsx(
          "mt-2 flex h-16 border-edge border-b",
          days.length > 30 ? "gap-px" : "gap-0.5 sm:gap-1",
        )}
      >
        {days.map((day) => (
          <div
            key={day.day}
            title={`${dayLabel(day.day)}: ${formatNumber(day[counter])}`}
            className="flex flex-1 items-end bg-ground hover:bg-sunken"
          >
            {day[counter] > 0 && (
              <div
                className={clsx("min-h-0.5 w-full rounded-t-xs forced-color-adjust-none", colour)}
                style={{ height: `${(100 * day[counter]) / most}%` }}
              />
            )}
          </div>
        ))}
      </div>
      <p aria-hidden className="mt-1 flex justify-between text-muted text-xs">
        <span>{days[0] && dayLabel(days[0].day)}</span>
        <span>Today</span>
      </p>
    </section>
  );
}
