import { tzOffset } from "@date-fns/tz";
import { DAY_MS, MINUTE_MS } from "./duration.ts";
import { NZ_TIME_ZONE } from "./nz-time.ts";

/** What a calendar and a clock in New Zealand show, as date and time inputs write it. */
export type WallTime = { date: string; time: string };

function offsetMs(at: number): number {
  return tzOffset(NZ_TIME_ZONE, new Date(at)) * MINUTE_MS;
}

export function toWallTime(instant: string): WallTime {
  const at = Date.parse(instant);
  const shifted = new Date(at + offsetMs(at)).toISOString();
  return { date: shifted.slice(0, 10), time: shifted.slice(11, 16) };
}

/**
 * The instant, whatever the browser's own zone. Null for an unfinished value, and for the hour
 * that daylight saving skips. In the hour that repeats, it is the earlier instant.
 */
export function fromWallTime({ date, time }: WallTime): string | null {
  const wall = Date.parse(`${date}T${time}Z`);
  if (!/^[12]\d{3}-/.test(date) || !time || Number.isNaN(wall)) return null;
  const at = [wall - DAY_MS, wall + DAY_MS]
    .map((nearby) => wall - offsetMs(nearby))
    .find((candidate) => candidate + offsetMs(candidate) === wall);
  return at === undefined ? null : new Date(at).toISOString();
}
