import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { LIMITS } from "#domain/limits.ts";
import type { ListingCard } from "#domain/listings/listing.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import type { Bbox } from "#domain/search/filter-types.ts";
import type { Search } from "#domain/search/filters.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { api } from "#web/shared/api/api.ts";
import { AgencyLine } from "#web/shared/listing/agency-line.tsx";
import { ListingSpecs } from "#web/shared/listing/listing-specs.tsx";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Skeleton } from "#web/ui/skeleton.tsx";

/** One home by its id, or with a `bbox` the homes that share a spot. */
export type Selection = {
  id: string;
  bbox?: Bbox;
  /** The pin is low on the map, so its card goes at the top, where it will not cover the pin. */
  isLow: boolean;
};

type Home = Omit<ListingCard, "image_count">;

async function fetchHomes({ id, bbox }: Selection, search: Search): Promise<Home[]> {
  if (!bbox) return [await api("GET /api/properties/{id}", { params: { id } })];
  const query = toSearchParams({ ...search, bbox });
  query.set("limit", String(LIMITS.pageSize));
  return (await api("GET /api/properties", { query })).items;
}

function Row({ home }: { home: Home }): ReactNode {
  return (
    <Link
      to={listingPath(home.id)}
      className="flex gap-3 rounded-base p-2 -outline-offset-2 hover:bg-ground"
    >
      <Photo
        src={home.images[0]}
        alt=""
        sizes="112px"
        className="min-h-24 w-24 shrink-0 rounded-lg sm:w-32"
      />
      <span className="min-w-0 flex-1 text-sm">
        <span className="block pr-8 font-display font-semibold text-lg leading-6">
          {priceLabel(home)}
        </span>
        <span className="block truncate font-medium">{addressOf(home)}</span>
        <span className="block truncate text-muted">
          {home.is_demo && "DEMO · "}
          {home.title}
        </span>
        <ListingSpecs listing={home} className="mt-1" />
        {home.agency && <AgencyLine agency={home.agency} />}
      </span>
    </Link>
  );
}

type MapSelectionProps = { selection: Selection; search: Search; onClose: () => void };

export function MapSelection({ selection, search, onClose }: MapSelectionProps): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ["map-selection", selection, { ...search, bbox: undefined }],
    queryFn: () => fetchHomes(selection, search),
  });

  // The panel follows every pin in the tab order, so focus goes to it, and back again.
  const panel = useRef<HTMLElement>(null);
  const pin = useRef(document.activeElement);
  useEffect(() => panel.current?.focus({ preventScroll: true }), []);
  function close(): void {
    if (pin.current instanceof HTMLElement) pin.current.focus({ preventScroll: true });
    onClose();
  }

  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="Selected on the map"
      className={clsx(
        "absolute inset-x-3 z-20 mx-auto max-w-md animate-appear rounded-base bg-surface shadow-raised outline-none",
        selection.isLow ? "top-14 lg:top-4" : "bottom-20 lg:bottom-8",
      )}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div className="max-h-[min(16rem,32dvh)] min-h-14 overflow-y-auto">
        {data?.map((home) => (
          <Row key={home.id} home={home} />
        ))}
        {data?.length === 0 && (
          <p className="p-4 pr-10 text-sm">No homes here match your filters.</p>
        )}
        {!data && !error && <Skeleton className="m-2 h-24" />}
        {!data && error && (
          <p role="alert" className="p-4 pr-10 text-sm">
            {error.message}{" "}
            <button type="button" className="link" onClick={() => refetch()}>
              Try again
            </button>
          </p>
        )}
      </div>
      <button
        type="button"
        aria-label="Close"
        className="absolute top-1 right-1 grid size-9 place-items-center rounded-full bg-surface hover:bg-sunken"
        onClick={close}
      >
        <X aria-hidden className="size-4" />
      </button>
    </section>
  );
}
