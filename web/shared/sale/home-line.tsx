import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { optionLabel } from "#domain/listings/options.ts";
import { listingPath } from "#domain/listings/text.ts";
import type { ConversationHome } from "#domain/sale/conversation.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";

/** The home that a conversation is about. */
export function HomeLine({ home }: { home: ConversationHome }): ReactNode {
  const { id, title, listing } = home;
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Photo
        src={listing?.image}
        alt=""
        sizes="80px"
        className="aspect-3/2 w-20 shrink-0 rounded-base"
      />
      <div className="min-w-0">
        <p className="line-clamp-2 font-semibold">
          {listing ? (
            <Link to={listingPath(id)} className="hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
          <span className="min-w-0">{listing?.address}</span>
          {listing?.status !== "for_sale" && (
            <Badge tone="dark">{listing ? optionLabel(listing.status) : "No longer listed"}</Badge>
          )}
        </p>
      </div>
    </div>
  );
}
