import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { Link } from "react-router-dom";
import { MINUTE_MS } from "#domain/duration.ts";
import type { ListingCard } from "#domain/listing.ts";
import { listingPath } from "#domain/listing-text.ts";
import { priceLabel } from "#domain/price.ts";
import { AgencyLine } from "#web/shared/agency-line.tsx";
import { api } from "#web/shared/api.ts";
import { TierBadge } from "#web/shared/listing-badges.tsx";
import { Photo } from "#web/shared/photo.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Button } from "#web/ui/button.tsx";

/** Platinum, then Gold. Undefined while loading. A failure leaves the results to stand alone. */
export function useFeaturedHomes(
  showDemoData: boolean,
  enabled: boolean,
): ListingCard[] | undefined {
  const { data, isError } = useQuery({
    queryKey: ["featured", showDemoData],
    queryFn: () => api("GET /api/featured", { query: showDemoData ? {} : { showDemoData } }),
    meta: { isPublic: true },
    enabled,
    retry: false,
    gcTime: 30 * MINUTE_MS,
  });
  if (data) return [...data.featured, ...data.highlighted];
  return isError ? [] : undefined;
}

function Tile({ home, priority }: { home: ListingCard; priority: boolean }): ReactNode {
  const isPlatinum = home.tier === "platinum";
  return (
    <li
      className={clsx("shrink-0 snap-start", isPlatinum ? "w-76 sm:w-110" : "w-64 sm:w-[18.25rem]")}
    >
      <Link to={listingPath(home.id)} className="group relative block rounded-base">
        <Photo
          src={home.images[0]}
          alt=""
          sizes={isPlatinum ? "440px" : "292px"}
          priority={priority}
          className="h-44 w-full rounded-base transition group-hover:brightness-95 sm:h-50"
        />
        <span className="absolute top-3 left-3 flex gap-1.5">
          <TierBadge tier={home.tier}>{isPlatinum ? "Featured" : "Highlighted"}</TierBadge>{" "}
          {home.is_demo && <Badge tone="light">DEMO</Badge>}
        </span>
        <span className="mt-2.5 block truncate font-display font-semibold text-lg leading-6 group-hover:underline">
          {priceLabel(home)}
        </span>
        <span className="block truncate text-sm">
          {home.suburb}, {home.city}
          {home.beds ? <span className="text-muted"> · {home.beds} bed</span> : null}
        </span>
        {home.agency && <AgencyLine agency={home.agency} className="mt-0.5" />}
      </Link>
    </li>
  );
}

export function FeaturedHomes({ homes }: { homes: ListingCard[] }): ReactNode {
  const titleId = useId();
  const rail = useRef<HTMLUListElement>(null);
  const slide = (direction: number): void =>
    rail.current?.scrollBy({ left: direction * rail.current.clientWidth * 0.75 });

  return (
    <section aria-labelledby={titleId} className="border-b">
      <div className="page pt-7 pb-6">
        <div className="flex min-h-11 items-center gap-x-3">
          <h2 id={titleId} className="text-2xl">
            Featured homes
          </h2>
          <p className="mt-1 text-muted text-sm">Paid placement</p>
          {homes.length > 3 && (
            <div className="ml-auto flex gap-1 max-sm:hidden">
              <Button
                variant="ghost"
                size="icon"
                aria-label="Earlier featured homes"
                onClick={() => slide(-1)}
              >
                <ChevronLeft aria-hidden />
              </Button>
              <Button
                variant="ghost"
                size="icon"
                aria-label="Later featured homes"
                onClick={() => slide(1)}
              >
                <ChevronRight aria-hidden />
              </Button>
            </div>
          )}
        </div>
        <ul
          ref={rail}
          className="-mx-4 mt-1 flex snap-x scroll-px-4 gap-4 overflow-x-auto scroll-smooth px-4 py-2 [scrollbar-width:none] sm:-mx-1 sm:scroll-px-1 sm:px-1"
        >
          {homes.map((home, index) => (
            <Tile key={home.id} home={home} priority={index === 0} />
          ))}
        </ul>
      </div>
    </section>
  );
}
