import ical, { ICalCalendarMethod } from "ical-generator";
import { comingEvents, isAllDay } from "#domain/listings/events.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";

export const getCalendar: Handler<"GET /api/properties/{id}/calendar"> = async ({
  params,
  query,
}) => {
  const [listing, site] = await Promise.all([requirePublicListing(params.id), siteUrl()]);
  const chosen = comingEvents(listing).filter(({ id }) => !query.event || id === query.event);
  if (query.event && chosen.length === 0)
    throw new Problem(404, "That event has ended or been cancelled.");

  const url = site + listingPath(listing.id);
  const location = addressOf(listing);
  // With no time zone named, times are written in UTC, which every calendar reads correctly.
  const calendar = ical({
    prodId: { company: environment.PRODUCT_NAME, product: "Listings", language: "EN" },
    method: ICalCalendarMethod.PUBLISH,
    events: chosen.map((event) => ({
      id: `${event.id}.${listing.id}@verandah`,
      stamp: listing.updated_at,
      // A calendar replaces its copy of an event when this number rises.
      sequence: listing.version,
      allDay: isAllDay(event),
      start: isAllDay(event) ? nzDay(event.start) : event.start,
      end: event.end,
      summary: `${event.name}: ${location}`,
      location,
      description: `${listing.title}\n${url}`,
      url,
    })),
  });
  return {
    // RFC 5545 ends every line with CRLF, and the library leaves it off the last.
    body: `${calendar.toString()}\r\n`,
    headers: { "content-disposition": 'attachment; filename="viewing.ics"' },
  };
};
