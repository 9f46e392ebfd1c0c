import { TZDate } from "@date-fns/tz";
import { NZ_TIME_ZONE } from "#domain/time/nz-time.ts";

/** Saturday's start and Monday's, in New Zealand. On a Sunday, the weekend under way. */
export function thisWeekend(now: number): { start: number; end: number } {
  const today = new TZDate(now, NZ_TIME_ZONE);
  const saturday = today.getDate() + (today.getDay() === 0 ? -1 : 6 - today.getDay());
  const midnight = (day: number): number =>
    new TZDate(today.getFullYear(), today.getMonth(), day, NZ_TIME_ZONE).getTime();
  return { start: midnight(saturday), end: midnight(saturday + 2) };
}
