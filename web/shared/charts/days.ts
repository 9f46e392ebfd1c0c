/** One New Zealand day's figures, by name. */
export type DayFigures<Name extends string> = { day: string } & Record<Name, number>;

export type Series<Name extends string> = {
  name: Name;
  label: string;
  /** The class of its bars. */
  colour: string;
  format: (value: number) => string;
};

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
