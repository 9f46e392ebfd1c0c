import { FILLER, type Meaning, sets, TERM, UNUSABLE } from "#domain/search/sentence/meaning.ts";
import type { Match, Rule } from "#domain/search/sentence/patterns.ts";
import { DAY_MS } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { BEDS } from "./rooms.ts";

/** In the order of `getUTCDay`. "Sun" is a day only after "sat" or "open", since buyers want sun. */
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const WEEKDAY = `${WEEKDAYS.join("|")}|mon|tue|tues|wed|thu|thur|thurs|fri|sat`;
const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const MONTH = MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join("|");
const WEEKEND = "weekend|wknd|week end";
const OPEN_HOMES = `open home|open homes|open house|open houses|openhome|openhomes|open day|open days|opens|viewing|
  viewings|open to view|open for viewing|open for inspection`;
const WHEN = "[on|for] [this|this coming|the]";
const TIME_OF_DAY = "[morning|afternoon|arvo|evening]";

/** New Zealand's date as a UTC midnight, so that adding days need not mind daylight saving. */
const today = (now: number): Date => new Date(nzDay(new Date(now)));

function openIn(daysAhead: number[], now: number): Meaning {
  const dateIn = (days: number) => new Date(today(now).getTime() + days * DAY_MS);
  return sets({ openOn: daysAhead.map((days) => dateIn(days).toISOString().slice(0, 10)) });
}

const daysUntil = (weekday: number, now: number): number =>
  (weekday - today(now).getUTCDay() + 7) % 7;

/** The next such day, which may be today unless the buyer says "next". */
function openOnWeekday({ words, now }: Match): Meaning {
  const weekday = WEEKDAYS.findIndex((day) => words.some((word) => day.startsWith(word)));
  return openIn([daysUntil(weekday, now) || (words.includes("next") ? 7 : 0)], now);
}

function openNextWeekend({ now }: Match): Meaning {
  const sunday = daysUntil(0, now) + 7;
  return openIn([sunday - 1, sunday], now);
}

/** The next time that the date comes round. */
function openOnDate({ values: [day = 0, monthNumber = 0], words, now }: Match): Meaning | null {
  const named = MONTHS.findIndex(
    (name) => words.includes(name) || words.includes(name.slice(0, 3)),
  );
  const month = named < 0 ? monthNumber - 1 : named;
  const start = today(now);
  const date = [0, 1]
    .map((years) => new Date(Date.UTC(start.getUTCFullYear() + years, month, day)))
    .find((each) => each >= start);
  const exists = date?.getUTCDate() === day && date.getUTCMonth() === month;
  return exists ? sets({ openOn: [date.toISOString().slice(0, 10)] }) : null;
}

const daysFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, day) => first + day);

const builtFrom = (minYearBuilt: number): Meaning => sets({ minYearBuilt });

export const DATE_RULES: Rule<Meaning>[] = [
  [`[open] ${WHEN} [next] (${WEEKDAY}) ${TIME_OF_DAY}`, openOnWeekday],
  [`[open] [on] [${WEEKDAY}] <number> [st|nd|rd|th] [of] (${MONTH})`, openOnDate],
  [`(open|${OPEN_HOMES}|${WEEKDAY}) [on] (${MONTH}) <number> [st|nd|rd|th]`, openOnDate],
  [`(open|${OPEN_HOMES}|${WEEKDAY}) [on] [${WEEKDAY}] <number> / <number> !(${BEDS})`, openOnDate],
  [`(open|${OPEN_HOMES}|this) [on] sun`, openOnWeekday],
  [`sun ?(${OPEN_HOMES})`, openOnWeekday],
  // The filter knows only days.
  ["[at|after|before|from|around] <number> [<number>] [- <number>|to <number>] (am|pm)", UNUSABLE],
  [`[open] ${WHEN} (sat|saturday) [and|or|/|&] (sun|sunday)`, sets({ openThisWeekend: true })],
  [`(open|${OPEN_HOMES}) [in|at|over] ${WHEN} (${WEEKEND})`, sets({ openThisWeekend: true })],
  [`(this|this coming|on the|at the) (${WEEKEND})`, sets({ openThisWeekend: true })],
  [`(${WEEKEND}) (${OPEN_HOMES})`, sets({ openThisWeekend: true })],
  [`[open] next (${WEEKEND})`, openNextWeekend],
  ["[open] (today|todays|tonight|this afternoon|this morning)", ({ now }) => openIn([0], now)],
  [`[open] (tomorrow|tomorrows|tmrw) ${TIME_OF_DAY}`, ({ now }) => openIn([1], now)],
  ["[open] this week", ({ now }) => openIn(daysFrom(0, daysUntil(0, now) + 1), now)],
  ["[open] next week", ({ now }) => openIn(daysFrom(daysUntil(0, now) + 1, 7), now)],
  [`(${OPEN_HOMES})`, ({ now }) => ({ ...openIn(daysFrom(0, 7), now), isDefault: true })],
  ["(upcoming|coming up)", FILLER],

  [
    "[built] (after|post|newer than) [-] <year> [build]",
    ({ values: [year = 0] }) => builtFrom(year + 1),
  ],
  [
    "(since|built since|built from|built in or after) [the] <year> [s] [onward|onwards]",
    ({ values: [year = 0] }) => builtFrom(year),
  ],
  [
    "[built|built in|from] <year> [s] (onward|onwards|or later|or newer|or after|and later|and newer|and after)",
    ({ values: [year = 0] }) => builtFrom(year),
  ],
  ["built [in] <year> +", ({ values: [year = 0] }) => builtFrom(year)],
  // "1200+" is a price.
  [
    "<year> + [build|built]",
    ({ values: [year = 0], now }) =>
      year >= 1900 && year <= today(now).getUTCFullYear() ? builtFrom(year) : null,
  ],
  [
    "(under|less than|up to|max|no more than|no older than) <number> (years|yrs) [old]",
    ({ values: [years = 0], now }) => builtFrom(today(now).getUTCFullYear() - Math.ceil(years)),
  ],
  [
    "built (in|within) [the] (last|past) <number> (years|yrs)",
    ({ values: [years = 0], now }) => builtFrom(today(now).getUTCFullYear() - Math.ceil(years)),
  ],
  // No filter gives a latest year.
  ["[built] (before|pre|older than) [-] <year> [s]", UNUSABLE],
  ["built [in|from|between|around] [the] <year> [s] [to <year>|- <year>|and <year>]", UNUSABLE],
  ["built in [the] <number> s", UNUSABLE],
  ["<year> s", TERM],
  ["<year> ?(villa|bungalow|cottage)", TERM],
];
