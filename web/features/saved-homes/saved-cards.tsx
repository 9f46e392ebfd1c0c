import { clsx } from "clsx";
import { TrendingDown, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import type { SavedHome, SavedHomeCard } from "#domain/saved/homes.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { ListingCard } from "#web/shared/listing/listing-card.tsx";
import { Photo } from "#web/shared/listing/photo.tsx";
import { SaveButton } from "#web/shared/saved-homes/save-button.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Card } from "#web/ui/card.tsx";

function PriceChange({ from, to }: NonNullable<SavedHomeCard["price_change"]>): ReactNode {
  const isDrop = to < from;
  const Icon = isDrop ? TrendingDown : TrendingUp;
  return (
    <p
      className={clsx(
        "flex gap-2 rounded-base px-3 py-2 text-sm",
        isDrop ? "bg-bush-100 text-bush-900" : "bg-gold-50 text-gold-800",
      )}
    >
      <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
      <span>
        <strong>
          Price {isDrop ? "down" : "up"} {formatDollars(Math.abs(to - from))}
        </strong>{" "}
        from {formatDollars(from)}
      </span>
    </p>
  );
}

export function SavedCard({ home }: { home: SavedHomeCard }): ReactNode {
  const note = home.price_change && <PriceChange {...home.price_change} />;
  return <ListingCard listing={home} heading="h2" note={note} />;
}

export function UnlistedCard({ savedHome }: { savedHome: SavedHome }): ReactNode {
  return (
    <Card as="article" className="relative flex h-full flex-col overflow-hidden">
      <Photo src={null} alt="" sizes="" className="h-28 w-full sm:aspect-3/2 sm:h-auto" />
      <div className="p-4">
        <h2 className="line-clamp-2 font-sans font-semibold text-base tracking-normal">
          {savedHome.title || "A saved home"}
        </h2>
        <p className="mt-1 text-muted text-sm">
          You saved this on {formatNzDate(savedHome.saved_at)}. If it comes back on the market, it
          will show here again.
        </p>
      </div>
      <Badge tone="dark" className="absolute top-3 left-3">
        NO LONGER LISTED
      </Badge>
      <SaveButton listing={savedHome} className="absolute top-2.5 right-2.5" />
    </Card>
  );
}
