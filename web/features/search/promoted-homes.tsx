import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { Link } from "react-router-dom";
import type { ListingCard } from "#domain/listings/listing.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { AgencyLine } from "#web/shared/listing/agency-line.tsx";
import { CheckMarks } from "#web/shared/listing/check-marks.tsx";
import { ListingBadges } from "#web/shared/listing/listing-badges.tsx";
import { ListingSpecs } from "#web/shared/listing/listing-specs.tsx";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";

type Homes = { homes: ListingCard[] };

function Tile({ home, isLarge }: { home: ListingCard; isLarge: boolean }): ReactNode {
  return (
    <Link
      to={listingPath(home.id)}
      className={clsx(
        "group relative flex h-full flex-col overflow-hidden rounded-base border bg-surface",
        isLarge ? "border-bush-900 sm:flex-row" : "border-gold",
      )}
    >
      <Photo
        src={home.images[0]}
        alt=""
        sizes={isLarge ? "(min-width: 640px) 50vw, 100vw" : "400px"}
        className={clsx(
          "aspect-3/2 w-full",
          isLarge ? "sm:aspect-auto sm:h-64 sm:w-[55%]" : "max-h-64",
        )}
      />
      <span className="absolute inset-x-3 top-3 flex flex-wrap gap-1.5">
        <ListingBadges listing={home} />
        {home.is_demo && <Badge tone="light">DEMO</Badge>}
      </span>
      <span
        className={clsx(
          "flex min-w-0 flex-1 flex-col gap-1 p-4",
          isLarge && "sm:justify-center sm:px-6",
        )}
      >
        <span
          className={clsx(
            "line-clamp-2 font-display font-semibold",
            isLarge ? "text-2xl" : "text-xl",
          )}
        >
          {priceLabel(home)}
        </span>
        <span className="font-semibold group-hover:underline">{addressOf(home)}</span>
        {isLarge && <span className="line-clamp-2 text-muted">{home.title}</span>}
        <ListingSpecs listing={home} className="mt-2" />
        <CheckMarks checks={home.checks} className="mt-1" />
        {home.agency && <AgencyLine agency={home.agency} className="mt-1" />}
      </span>
    </Link>
  );
}

function Rail({ title, homes, isLarge }: Homes & { title: string; isLarge: boolean }): ReactNode {
  const titleId = useId();
  const rail = useRef<HTMLUListElement>(null);
  if (homes.length === 0) return null;

  const slide = (direction: number): void =>
    rail.current?.scrollBy({ left: direction * rail.current.clientWidth * 0.7 });
  return (
    <section aria-labelledby={titleId} className="bg-sunken">
      <div className={clsx("page", isLarge ? "py-6" : "pt-10 pb-14")}>
        <div className="flex min-h-11 flex-wrap items-center gap-x-3">
          <h2 id={titleId} className="text-2xl">
            {title}
          </h2>
          <p className="mt-1 text-muted text-sm">Paid placement</p>
          {homes.length > 1 && (
            <div
              className={clsx(
                "ml-auto flex gap-1 max-sm:hidden",
                homes.length <= (isLarge ? 2 : 3) && "lg:hidden",
              )}
            >
              <Button
                variant="ghost"
                size="icon"
                aria-label={`${title}: back`}
                onClick={() => slide(-1)}
              >
                <ChevronLeft aria-hidden />
              </Button>
              <Button
                variant="ghost"
                size="icon"
                aria-label={`${title}: next`}
                onClick={() => slide(1)}
              >
                <ChevronRight aria-hidden />
              </Button>
            </div>
          )}
        </div>
        <ul
          ref={rail}
          className="-mx-4 mt-1 flex snap-x scroll-px-4 gap-4 overflow-x-auto scroll-smooth px-4 py-2 [scrollbar-width:none] sm:-mx-1 sm:scroll-px-1 sm:px-1 lg:gap-6"
        >
          {homes.map((home) => (
            <li
              key={home.id}
              className={clsx(
                "w-[88%] shrink-0 snap-start",
                isLarge
                  ? "grow lg:w-[calc((100%-1.5rem)/2)]"
                  : "sm:w-2/5 lg:w-[calc((100%-3rem)/3)]",
              )}
            >
              <Tile home={home} isLarge={isLarge} />
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

/** The Platinum spot, above the results. */
export function FeaturedHomes({ homes }: Homes): ReactNode {
  return <Rail title="Featured homes" homes={homes} isLarge />;
}

/** Gold's row. It follows the results, because the same homes are near the top of those. */
export function HighlightedHomes({ homes }: Homes): ReactNode {
  return <Rail title="Highlighted homes" homes={homes} isLarge={false} />;
}
