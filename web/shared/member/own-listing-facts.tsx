import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import type { OwnListing } from "#domain/listings/listing.ts";
import { optionLabel, type Status } from "#domain/listings/options.ts";
import { isHeld } from "#domain/listings/views.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { hiddenLabel } from "#domain/trust/hiding.ts";
import { Badge, type BadgeTone } from "#web/ui/badge.tsx";

const STATUS_TONES: Record<Status, BadgeTone> = {
  for_sale: "green",
  under_contract: "warning",
  sold: "dark",
  draft: "neutral",
  withdrawn: "neutral",
};

export function StatusBadge({
  listing,
}: {
  listing: Pick<OwnListing, "status" | "moderation">;
}): ReactNode {
  if (listing.moderation)
    return <Badge tone={isHeld(listing) ? "gold" : "accent"}>{hiddenLabel(listing)}</Badge>;
  return <Badge tone={STATUS_TONES[listing.status]}>{optionLabel(listing.status)}</Badge>;
}

export function ViewCount({ listing: { views_count } }: { listing: OwnListing }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5 text-muted text-sm">
      <Eye aria-hidden className="size-4" />
      {formatNumber(views_count)} {views_count === 1 ? "view" : "views"}
    </span>
  );
}
