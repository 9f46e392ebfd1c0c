import { comingEvents, isAllDay } from "#domain/listings/events.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { toICalendar } from "./icalendar.ts";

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
  const events = chosen.map((event) => ({
    uid: `${event.id}.${listing.id}@verandah`,
    changedAt: listing.updated_at,
    sequence: listing.version,
    start: event.start,
    end: event.end,
    day: isAllDay(event) ? nzDay(event.start) : null,
    summary: `${event.name}: ${location}`,
    location,
    description: `${listing.title}\n${url}`,
    url,
  }));
  return {
    body: toICalendar(environment.PRODUCT_NAME, events),
    headers: { "content-disposition": 'attachment; filename="viewing.ics"' },
  };
};
