import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { OwnListing } from "#domain/listings/listing.ts";
import { listingPath, localityOf } from "#domain/listings/text.ts";
import type { Enquiry } from "#domain/people/enquiry.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { replyPath } from "#domain/sale/paths.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { StatusBadge, ViewCount } from "#web/shared/member/own-listing-facts.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Panel, PanelList } from "#web/ui/panel.tsx";

const SHOWN = 3;

type RecentProps = { title: string; to: string; children: ReactNode };

function Recent({ title, to, children }: RecentProps): ReactNode {
  const viewAll = (
    <LinkButton to={to} variant="secondary" size="sm" className="shrink-0">
      View All
    </LinkButton>
  );
  return (
    <Panel title={title} action={viewAll} className="flex-1">
      <PanelList>{children}</PanelList>
    </Panel>
  );
}

export function RecentProperties({ listings }: { listings: OwnListing[] }): ReactNode {
  return (
    <Recent title="Recent Properties" to="/dashboard/properties">
      {listings.slice(0, SHOWN).map((listing) => (
        <li key={listing.id} className="flex items-center gap-4">
          <Photo
            src={listing.images[0]}
            alt=""
            sizes="112px"
            className="aspect-3/2 w-20 shrink-0 rounded-base sm:w-28"
          />
          <div className="min-w-0 flex-1 text-sm">
            <h3 className="truncate font-semibold text-base">
              <Link to={listingPath(listing.id)} className="hover:underline">
                {listing.title}
              </Link>
            </h3>
            <p className="truncate text-muted">{localityOf(listing)}</p>
            <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1">
              <span className="min-w-0 font-semibold">{priceLabel(listing)}</span>
              <ViewCount listing={listing} />
              {(listing.status !== "for_sale" || listing.moderation) && (
                <StatusBadge listing={listing} />
              )}
            </p>
          </div>
        </li>
      ))}
    </Recent>
  );
}

export function RecentEnquiries({ enquiries }: { enquiries: Enquiry[] }): ReactNode {
  if (enquiries.length === 0) return null;
  return (
    <Recent title="Recent Enquiries" to="/dashboard/enquiries">
      {enquiries.slice(0, SHOWN).map(({ id, name, email, created_at, message }) => (
        <li key={id} className="text-sm">
          <div className="flex items-baseline justify-between gap-3">
            <h3 className="truncate font-semibold text-base">
              <Link to={replyPath(id)} className="hover:underline">
                {name}
              </Link>
            </h3>
            <time dateTime={created_at} className="shrink-0 text-muted">
              {formatNzDate(created_at)}
            </time>
          </div>
          <p className="truncate text-muted">{email}</p>
          <p className="mt-1 line-clamp-2">{message}</p>
        </li>
      ))}
    </Recent>
  );
}
