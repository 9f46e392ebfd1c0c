import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Matches } from "#domain/assistant/chat.ts";
import type { ListingCard } from "#domain/listings/listing.ts";
import { listingPath, localityOf } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { formatNumber, formatShortDollars } from "#domain/text/quantities.ts";
import { AgencyLine } from "#web/shared/listing/agency-line.tsx";
import { ListingSpecs } from "#web/shared/listing/listing-specs.tsx";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";

function MatchCard({ listing }: { listing: ListingCard }): ReactNode {
  const { id, title, price_guide: guide, agency } = listing;
  return (
    <Link
      to={listingPath(id)}
      className="flex overflow-hidden rounded-base border bg-surface shadow-card transition-colors hover:border-edge"
    >
      <span className="relative w-24 shrink-0">
        <Photo src={listing.images[0]} alt="" sizes="200px" className="absolute size-full" />
        {listing.is_demo && (
          <Badge tone="light" className="absolute bottom-1.5 left-1.5">
            DEMO
          </Badge>
        )}
      </span>
      <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5 px-3 py-2.5">
        <span className="flex flex-wrap items-baseline gap-x-2">
          <span className="min-w-0 font-display font-semibold text-base">
            {priceLabel(listing)}
          </span>
          {guide && (
            <span className="text-muted text-xs">
              Price guide {formatShortDollars(guide.min)}–{formatShortDollars(guide.max)}
            </span>
          )}
        </span>
        <span className="truncate font-medium">{localityOf(listing)}</span>
        <span className="truncate text-muted text-xs">{title}</span>
        <ListingSpecs listing={{ ...listing, land_sqm: null }} className="mt-0.5" />
        {agency && <AgencyLine agency={agency} />}
      </span>
    </Link>
  );
}

export function MatchList({ matches: { items, total, path } }: { matches: Matches }): ReactNode {
  return (
    <div>
      <ul aria-label="Matching homes" className="space-y-2">
        {items.map((listing) => (
          <li key={listing.id}>
            <MatchCard listing={listing} />
          </li>
        ))}
      </ul>
      <Link to={path} className="link inline-flex min-h-11 items-center gap-1.5">
        {total > items.length ? `See all ${formatNumber(total)} homes` : "Open this search"}
        <ArrowRight aria-hidden className="size-4" />
      </Link>
    </div>
  );
}
