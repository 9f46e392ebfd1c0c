import { DAY_MS } from "#domain/time/duration.ts";
import { formatNzShortDay } from "#domain/time/nz-time.ts";

/** "Sat 3 Apr to Fri 9 Apr", if the days are three or more in a row, as "open homes" asks for. */
export function runOfDays(days: string[] = []): string | undefined {
  const [first = "", ...others] = days.toSorted();
  const last = others.at(-1) ?? "";
  const isRun =
    others.length > 1 && Date.parse(last) - Date.parse(first) === others.length * DAY_MS;
  return isRun ? `${formatNzShortDay(first)} to ${formatNzShortDay(last)}` : undefined;
}
