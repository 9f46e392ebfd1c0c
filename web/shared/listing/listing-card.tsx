import { clsx } from "clsx";
import { CalendarClock, Camera } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { ListingCard as CardData } from "#domain/listings/listing.ts";
import { listingPath, localityOf } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { formatShortDollars } from "#domain/text/quantities.ts";
import { formatNzShortDay, formatNzTime } from "#domain/time/nz-time.ts";
import { SaveButton } from "#web/shared/saved-homes/save-button.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Skeleton } from "#web/ui/skeleton.tsx";
import { AgencyLine } from "./agency-line.tsx";
import { CheckMarks } from "./check-marks.tsx";
import { ListingBadges } from "./listing-badges.tsx";
import { ListingSpecs } from "./listing-specs.tsx";
import { Photo } from "./photo.tsx";

const PHOTO_SIZES = "(min-width: 1024px) 400px, (min-width: 640px) 50vw, 100vw";

type ListingCardProps = {
  listing: CardData;
  /** For a card on the first screen. */
  priority?: boolean;
  /** Draws the card with no link and no heart, as the property form previews it. */
  preview?: boolean;
  heading?: "h2" | "h3";
  /** A note about the home, above its specifications. */
  note?: ReactNode;
  className?: string;
};

export function ListingCard({
  listing,
  priority,
  preview = false,
  heading: Heading = "h3",
  note,
  className,
}: ListingCardProps): ReactNode {
  const { id, title, price_guide, agency, image_count } = listing;
  const [openHome] = listing.open_homes;
  return (
    <article
      className={clsx(
        "group relative isolate flex h-full min-w-0 flex-col rounded-base border bg-surface shadow-card transition-shadow hover:shadow-raised",
        className,
      )}
    >
      <div className="flex flex-1 flex-col p-4">
        <Heading className="order-2 mt-0.5 line-clamp-2 font-normal font-sans text-muted text-sm tracking-normal">
          {preview ? (
            title
          ) : (
            <Link
              to={listingPath(id)}
              className="outline-none after:absolute after:inset-0 after:z-10 after:rounded-base after:outline-bush-600 after:outline-offset-2 focus-visible:after:outline-2"
            >
              {title}
            </Link>
          )}
        </Heading>
        <div className="flex flex-wrap items-baseline gap-x-2.5">
          <p className="min-w-0 font-display font-semibold text-[1.375rem] leading-7">
            {priceLabel(listing)}
          </p>
          {price_guide && (
            <p className="text-muted text-sm">
              Price guide {formatShortDollars(price_guide.min)}–
              {formatShortDollars(price_guide.max)}
            </p>
          )}
        </div>
        <p className="order-1 mt-1">
          <span className="block truncate font-semibold">{listing.address_line1}</span>{" "}
          <span className="block text-sm">{localityOf(listing)}</span>
        </p>
        <div className="order-3 mt-auto space-y-2.5 pt-3.5">
          {note}
          {openHome && (
            <p className="flex items-center gap-1.5 font-medium text-bush-700 text-sm">
              <CalendarClock aria-hidden className="size-4 shrink-0" />
              Open {formatNzShortDay(openHome.start_time)}, {formatNzTime(openHome.start_time)}
            </p>
          )}
          <ListingSpecs listing={listing} />
          <CheckMarks checks={listing.checks} />
          {agency && <AgencyLine agency={agency} className="border-t pt-2.5" />}
        </div>
      </div>
      {/* After the text, so that a screen reader meets the heading first. */}
      <div className="relative -order-1">
        <Photo
          src={listing.images[0]}
          alt=""
          sizes={PHOTO_SIZES}
          priority={priority}
          className="aspect-3/2 w-full rounded-t-[calc(var(--radius-base)-1px)]"
        />
        <div className="absolute top-3 right-14 left-3 flex flex-wrap gap-1.5">
          <ListingBadges listing={listing} />
        </div>
        <div className="absolute inset-x-3 bottom-3 flex">
          {listing.is_demo && <Badge tone="light">DEMO</Badge>}
          {image_count > 1 && (
            <Badge tone="dark" className="ml-auto">
              <Camera aria-hidden />
              {image_count}
              <span className="sr-only"> photos</span>
            </Badge>
          )}
        </div>
        {!preview && (
          <SaveButton
            listing={listing}
            className="absolute top-2.5 right-2.5 z-20 pointer-fine:opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 aria-pressed:opacity-100"
          />
        )}
      </div>
    </article>
  );
}

export function ListingCardSkeleton(): ReactNode {
  return (
    <div
      aria-hidden
      data-skeleton
      className="h-full overflow-hidden rounded-base border bg-surface"
    >
      <div className="aspect-3/2 animate-pulse bg-sunken" />
      <div className="space-y-3 p-4">
        <Skeleton className="h-7 w-2/5" />
        <Skeleton className="h-4 w-3/5" />
        <Skeleton className="h-4 w-4/5" />
        <Skeleton className="mt-6 h-4 w-1/2" />
      </div>
    </div>
  );
}
