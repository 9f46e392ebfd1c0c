import { clsx } from "clsx";
import type { ReactNode } from "react";
import { type DayFigures, dayLabel, type Series } from "./days.ts";

type DailyBarsProps<Name extends string> = {
  series: Series<Name>;
  days: DayFigures<Name>[];
  /** Beside the heading. */
  aside?: string;
  heading?: "h2" | "h3";
};

/** A daily chart of one figure. Each has its own scale, because views would dwarf enquiries. */
export function DailyBars<Name extends string>({
  series: { name, label, colour, format },
  days,
  aside,
  heading: Heading = "h3",
}: DailyBarsProps<Name>): ReactNode {
  const sum = days.reduce((total, day) => total + day[name], 0);
  const most = Math.max(...days.map((day) => day[name]));
  const busiest = days.findLast((day) => day[name] === most);
  const peak =
    most > 0 && busiest
      ? `Most in a day: ${format(most)}, on ${dayLabel(busiest.day)}`
      : "None in this period";
  return (
    <section aria-label={label}>
      <div className="flex items-baseline gap-2">
        <Heading className="font-sans font-semibold tracking-normal">
          {label} <span className="ml-1 font-display text-2xl">{format(sum)}</span>
        </Heading>
        {aside && <p className="ml-auto text-muted text-sm">{aside}</p>}
      </div>
      <p className="text-muted text-xs">{peak}</p>
      <div
        role="img"
        aria-label={`Bar chart of ${label.toLowerCase()} on each of the last ${days.length} days`}
        className={clsx(
          "mt-2 flex h-16 border-edge border-b",
          days.length > 30 ? "gap-px" : "gap-0.5 sm:gap-1",
        )}
      >
        {days.map((day) => (
          <div
            key={day.day}
            title={`${dayLabel(day.day)}: ${format(day[name])}`}
            className="flex flex-1 items-end bg-ground hover:bg-sunken"
          >
            {day[name] > 0 && (
              <div
                className={clsx("min-h-0.5 w-full rounded-t-xs forced-color-adjust-none", colour)}
                style={{ height: `${(100 * day[name]) / most}%` }}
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
