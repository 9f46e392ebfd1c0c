import { CalendarPlus } from "lucide-react";
import type { ReactNode } from "react";
import {
  CLOSING_EVENT_ID,
  comingEvents,
  eventHours,
  eventWhen,
  type ListingEvent,
} from "#domain/listings/events.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { formatNzWeekday } from "#domain/time/nz-time.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { isPreview } from "./visibility.ts";

type Props = { listing: ListingDetail };

export function CalendarLink({ listing, event }: Props & { event: ListingEvent }): ReactNode {
  // A download carries no token, so an owner's preview has no calendar yet.
  if (isPreview(listing)) return null;
  return (
    <a
      download
      href={`/api/properties/${listing.id}/calendar?event=${event.id}`}
      title="Add to calendar"
      aria-label={`Add to calendar: ${event.name}, ${eventWhen(event)}`}
      className={buttonClass({ variant: "secondary", size: "icon" })}
    >
      <CalendarPlus aria-hidden />
    </a>
  );
}

export function OpenHomes({ listing }: Props): ReactNode {
  const openHomes = comingEvents(listing).filter(({ id }) => id !== CLOSING_EVENT_ID);
  if (openHomes.length === 0) return null;
  return (
    <div className="border-t p-5">
      <div className="flex items-baseline justify-between gap-3">
        <h3 className="font-semibold">Open Homes</h3>
        <p className="text-muted text-xs">New Zealand time</p>
      </div>
      <ul aria-label="Open homes" className="mt-3 space-y-3">
        {openHomes.map((event) => (
          <li key={event.id} className="flex items-center justify-between gap-3">
            <time dateTime={event.start}>
              <span className="block font-medium text-[0.9375rem]">
                {formatNzWeekday(event.start)}
              </span>{" "}
              <span className="block text-muted text-sm">{eventHours(event)}</span>
            </time>
            <CalendarLink listing={listing} event={event} />
          </li>
        ))}
      </ul>
    </div>
  );
}
