import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { Tier } from "#domain/billing/tiers.ts";
import type { ListingCard } from "#domain/listings/listing.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { isNew } from "#domain/listings/views.ts";
import { Badge, type BadgeTone } from "#web/ui/badge.tsx";

const TIER_TONES: Record<Tier, BadgeTone> = {
  free: "neutral",
  basic: "green",
  gold: "gold",
  platinum: "dark",
};

/** A tier's colours and crown around the caller's own wording. */
export function TierBadge({ tier, children }: { tier: Tier; children: ReactNode }): ReactNode {
  return (
    <Badge tone={TIER_TONES[tier]}>
      {tier === "platinum" && <Crown aria-hidden className="text-gold" />}
      {children}
    </Badge>
  );
}

export function ListingBadges({ listing }: { listing: ListingCard }): ReactNode {
  const { tier, status } = listing;
  return (
    <>
      {status !== "for_sale" && <Badge tone="accent">{optionLabel(status).toUpperCase()}</Badge>}
      {tier !== "free" && <TierBadge tier={tier}>{tier.toUpperCase()}</TierBadge>}
      {status === "for_sale" && isNew(listing) && <Badge tone="accent">NEW</Badge>}
      {listing.auction && <Badge tone="light">AUCTION</Badge>}
      {listing.tenure === "leasehold" && <Badge tone="warning">LEASEHOLD</Badge>}
    </>
  );
}
