import type { ReactNode } from "react";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { addressOf } from "#domain/listings/text.ts";
import { TierBadge } from "#web/shared/listing/listing-badges.tsx";
import { Photo } from "#web/shared/listing/photo.tsx";

export function ListingLine({ listing }: { listing: Listing }): ReactNode {
  const { images, title, tier } = listing;
  return (
    <div className="flex min-w-0 flex-1 items-center gap-4">
      <Photo
        src={images[0]}
        alt=""
        sizes="112px"
        className="aspect-3/2 w-20 shrink-0 rounded-base sm:w-28"
      />
      <div className="min-w-0">
        <p className="line-clamp-2 font-semibold">{title}</p>
        <p className="mb-1 truncate text-muted text-sm">{addressOf(listing)}</p>
        <TierBadge tier={tier}>Current tier: {TIER_RULES[tier].label}</TierBadge>
      </div>
    </div>
  );
}
