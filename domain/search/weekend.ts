import { TZDate } from "@date-fns/tz";
import { NZ_TIME_ZONE } from "#domain/time/nz-time.ts";

export type Period = { start: number; end: number };

/** Saturday's start and Monday's, in New Zealand. On a Sunday, the weekend under way. */
export function thisWeekend(now: number): Period {
  const today = new TZDate(now, NZ_TIME_ZONE);
  const saturday = today.getDate() + (today.getDay() === 0 ? -1 : 6 - today.getDay());
  const midnight = (day: number): number =>
    new TZDate(today.getFullYear(), today.getMonth(), day, NZ_TIME_ZONE).getTime();
  return { start: midnight(saturday), end: midnight(saturday + 2) };
}

/** From midnight to midnight in New Zealand, for a day such as "2027-04-03". */
export function wholeDay(day: string): Period {
  const date = new Date(day);
  const midnight = (daysLater: number): number =>
    new TZDate(
      date.getUTCFullYear(),
      date.getUTCMonth(),
      date.getUTCDate() + daysLater,
      NZ_TIME_ZONE,
    ).getTime();
  return { start: midnight(0), end: midnight(1) };
}
