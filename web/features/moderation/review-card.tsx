import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { optionLabel } from "#domain/listings/options.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { isPublic, isTakenDown } from "#domain/listings/views.ts";
import { REPORT_REASONS, type Report, type Review } from "#domain/people/moderation.ts";
import { formatNzDate, formatNzTime } from "#domain/time/nz-time.ts";
import { api } from "#web/shared/api/api.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Card } from "#web/ui/card.tsx";
import { ActionButton } from "./action-button.tsx";
import { Decision, MemberFacts, SuspensionButton } from "./member-parts.tsx";
import { SanctionButton } from "./sanction-button.tsx";

type Props = { review: Review };
type ReviewedListing = NonNullable<Review["listing"]>;

function Badges({ review: { listing, seller, reports } }: Props): ReactNode {
  return (
    <div className="flex flex-wrap gap-1.5">
      {reports.length > 0 && (
        <Badge tone="warning">
          {reports.length} {reports.length === 1 ? "report" : "reports"}
        </Badge>
      )}
      {listing && isTakenDown(listing) ? (
        <Badge tone="accent">Taken down</Badge>
      ) : (
        <Badge>{listing ? optionLabel(listing.status) : "Deleted by the seller"}</Badge>
      )}
      {seller?.suspension && <Badge tone="dark">Seller suspended</Badge>}
    </div>
  );
}

function Reports({ reports }: { reports: Report[] }): ReactNode {
  return (
    <ul aria-label="Reports" className="mt-3 divide-y rounded-base bg-ground px-3 text-sm">
      {reports.map(({ id, reason, message, created_at }) => (
        <li key={id} className="py-2.5">
          <p className="flex flex-wrap justify-between gap-x-4">
            <strong className="font-semibold">{REPORT_REASONS[reason]}</strong>
            <time dateTime={created_at} className="text-muted">
              {formatNzDate(created_at)}, {formatNzTime(created_at)}
            </time>
          </p>
          {message && <p className="mt-0.5 whitespace-pre-line">{message}</p>}
        </li>
      ))}
    </ul>
  );
}

/** A hidden listing has no page to open, so what it says is shown here. */
function Content({ listing: { description, images } }: { listing: ReviewedListing }): ReactNode {
  return (
    <details className="mt-3 text-sm">
      <summary className="w-fit cursor-pointer py-1 font-medium">Description and photos</summary>
      <p className="mt-1 whitespace-pre-line">{description ?? "No description."}</p>
      <div className="mt-2 grid grid-cols-2 gap-2 sm:grid-cols-4">
        {[...new Set(images)].map((src, index) => (
          <Photo
            key={src}
            src={src}
            alt={`Photo ${index + 1}`}
            sizes="200px"
            className="aspect-3/2 w-full rounded-base"
          />
        ))}
      </div>
    </details>
  );
}

function Actions({ review: { id, title, listing, seller, reports } }: Props): ReactNode {
  const params = { id };
  const until = reports.at(-1)?.created_at;
  return (
    <div className="mt-4 grid gap-2 sm:flex sm:flex-wrap">
      {until && (
        <ActionButton
          label="Dismiss reports"
          done="Reports dismissed"
          act={() => api("POST /api/admin/properties/{id}/dismissals", { params, body: { until } })}
        />
      )}
      {listing && isTakenDown(listing) && (
        <ActionButton
          label="Restore listing"
          done="Listing restored"
          act={() => api("DELETE /api/admin/properties/{id}/take-down", { params })}
        />
      )}
      {listing && !isTakenDown(listing) && (
        <SanctionButton
          label="Take down"
          title="Take this listing down?"
          description={`Buyers will not see “${title}” until an administrator restores it.`}
          done="Listing taken down"
          act={(body) => api("PUT /api/admin/properties/{id}/take-down", { params, body })}
        />
      )}
      {seller && <SuspensionButton member={seller} />}
    </div>
  );
}

export function ReviewCard({ review }: Props): ReactNode {
  const { id, title, listing, seller, reports } = review;
  return (
    <Card as="li" aria-label={title} className="flex items-start gap-5 p-4">
      <Photo
        src={listing?.images[0]}
        alt=""
        sizes="192px"
        className="aspect-3/2 w-48 shrink-0 rounded-base max-md:hidden"
      />
      <div className="min-w-0 flex-1">
        <Badges review={review} />
        <h2 className="mt-2 font-sans text-base tracking-normal">
          {listing && isPublic(listing) ? (
            <Link to={listingPath(id)} className="link">
              {title}
            </Link>
          ) : (
            title
          )}
        </h2>
        {listing && <p className="text-sm">{addressOf(listing)}</p>}
        {seller && <MemberFacts member={seller} />}
        {listing?.moderation && isTakenDown(listing) && (
          <Decision verb="Taken down" {...listing.moderation} />
        )}
        {reports.length > 0 && <Reports reports={reports} />}
        {listing && !isPublic(listing) && <Content listing={listing} />}
        <Actions review={review} />
      </div>
    </Card>
  );
}
