import { DAY_MS } from "./duration.ts";

export const NZ_TIME_ZONE = "Pacific/Auckland";

type Instant = string | Date;

function formatter(options: Intl.DateTimeFormatOptions, locale = "en-NZ"): (at: Instant) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (at) => {
    // Building a formatter loads time zone data, so it waits for first use.
    format ??= new Intl.DateTimeFormat(locale, { ...options, timeZone: NZ_TIME_ZONE });
    return format.format(new Date(at));
  };
}

/** "2027-04-03": the calendar day in New Zealand. */
export const nzDay = formatter({ year: "numeric", month: "2-digit", day: "2-digit" }, "sv-SE");
/** "3 April 2027" */
export const formatNzDate = formatter({ day: "numeric", month: "long", year: "numeric" });
/** "Saturday, 3 April" */
export const formatNzWeekday = formatter({ weekday: "long", day: "numeric", month: "long" });
/** "Sat, 3 Apr" */
export const formatNzShortDay = formatter({ weekday: "short", day: "numeric", month: "short" });
/** "1:00 pm" */
export const formatNzTime = formatter({ hour: "numeric", minute: "2-digit", hour12: true });

const clock = formatter({ hour: "2-digit", minute: "2-digit" }, "sv-SE");

/** A closing date given with no time is stored as this time of its day, and shown as a date alone. */
export const END_OF_DAY = "23:59";

export function isEndOfDay(at: Instant): boolean {
  return clock(at) === END_OF_DAY;
}

/** Before 7 am, when "pm" was probably meant. */
export function isSmallHours(at: Instant): boolean {
  return clock(at) < "07:00";
}

/** Whether the text is a day of the calendar, written as "2027-04-03". */
export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** The last `count` calendar days in New Zealand, oldest first, ending on the day of `at`. */
export function nzDaysUpTo(at: Instant, count: number): string[] {
  // Counted on the UTC calendar, whose days are all 24 hours long.
  const last = Date.parse(nzDay(at));
  return Array.from({ length: count }, (_, i) =>
    new Date(last - (count - 1 - i) * DAY_MS).toISOString().slice(0, 10),
  );
}
