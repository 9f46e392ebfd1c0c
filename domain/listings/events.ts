import { formatNzTime, formatNzWeekday, isEndOfDay } from "#domain/time/nz-time.ts";
import type { PublicListing } from "./listing.ts";
import { closingLabel } from "./text.ts";
import { comingOpenHomes, openHomeEnd } from "./views.ts";

export type ListingEvent = { id: string; name: string; start: string; end: string | null };

export const CLOSING_EVENT_ID = "closing";

type Scheduled = Pick<PublicListing, "status" | "open_homes" | "closes_at" | "sale_method">;

/** What a buyer can still attend: open homes, then the closing date. A sold home has none. */
export function comingEvents(listing: Scheduled, now = new Date()): ListingEvent[] {
  if (listing.status === "sold") return [];
  const openHomes = comingOpenHomes(listing.open_homes, now).map((openHome) => ({
    id: openHome.id,
    name: "Open home",
    start: openHome.start_time,
    end: openHomeEnd(openHome),
  }));
  const start = listing.closes_at;
  if (!start || Date.parse(start) <= now.getTime()) return openHomes;
  return [...openHomes, { id: CLOSING_EVENT_ID, name: closingLabel(listing), start, end: null }];
}

export function isAllDay({ id, start }: ListingEvent): boolean {
  return id === CLOSING_EVENT_ID && isEndOfDay(start);
}

/** "1:00 pm to 1:30 pm", in New Zealand time. Null for a closing date with no time. */
export function eventHours(event: ListingEvent): string | null {
  const { start, end } = event;
  if (isAllDay(event)) return null;
  return end ? `${formatNzTime(start)} to ${formatNzTime(end)}` : formatNzTime(start);
}

/** "Saturday, 3 April, 1:00 pm to 1:30 pm" */
export function eventWhen(event: ListingEvent): string {
  return [formatNzWeekday(event.start), eventHours(event)].filter(Boolean).join(", ");
}
