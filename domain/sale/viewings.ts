import { z } from "zod";
import { instant, requiredLine, typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { formatNzShortDay, formatNzTime, formatNzWeekday } from "#domain/time/nz-time.ts";

export const periodSchema = z.object({
  id: z.string(),
  start_time: z.string(),
  end_time: z.string(),
});
export type Period = z.infer<typeof periodSchema>;
export type Times = Omit<Period, "id">;

export const viewingSchema = periodSchema.extend({
  /** A `request` is a time that the buyer has asked for, and the seller has yet to agree to. */
  kind: z.enum(["private", "open_home", "request"]),
});
export type Viewing = z.infer<typeof viewingSchema>;

export const newTimeSchema = z.object({
  start_time: instant("Start"),
  minutes: typedNumber("Length in minutes", {
    min: 5,
    max: LIMITS.viewingMinutes,
    whole: true,
    example: "30",
  }).default(30),
});
export type NewTime = z.infer<typeof newTimeSchema>;

export const bookingSchema = z
  .object({
    time_id: requiredLine("time_id", LIMITS.listingId).optional(),
    open_home_id: requiredLine("open_home_id", LIMITS.listingId).optional(),
    start_time: instant("Start").optional(),
  })
  .refine(
    (booking) => Object.keys(booking).length === 1,
    "Give one of time_id, open_home_id and start_time",
  );
export type Booking = z.infer<typeof bookingSchema>;

/** A draft may, so that its times are ready when it is published. */
export function mayOfferTimes({
  status,
  moderation,
}: Pick<Listing, "status" | "moderation">): boolean {
  return !moderation && status !== "sold" && status !== "withdrawn";
}

export function overlaps(a: Times, b: Times): boolean {
  return a.start_time < b.end_time && b.start_time < a.end_time;
}

export function isAhead({ start_time }: Pick<Times, "start_time">): boolean {
  return Date.parse(start_time) > Date.now();
}

export function isOver({ end_time }: Times): boolean {
  return Date.parse(end_time) <= Date.now();
}

function hoursOf({ start_time, end_time }: Times): string {
  return `${formatNzTime(start_time)} to ${formatNzTime(end_time)}`;
}

/** "Saturday, 3 April, 1:00 pm to 1:30 pm", in New Zealand time. */
export function whenOf(times: Times): string {
  return `${formatNzWeekday(times.start_time)}, ${hoursOf(times)}`;
}

/** "Sat, 3 Apr, 1:00 pm to 1:30 pm", which fits on one line of a phone. */
export function shortWhenOf(times: Times): string {
  return `${formatNzShortDay(times.start_time)}, ${hoursOf(times)}`;
}
