import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { optionLabel } from "#domain/listings/options.ts";
import { listingPath } from "#domain/listings/text.ts";
import type { Sale } from "#domain/market/sale.ts";
import { formatArea, formatCount, formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";

export function nameOf({ address, property_type }: Sale): string {
  return address ?? `${optionLabel(property_type)}, address not given`;
}

export function keyOf({ sold_at, price, lat, lng, address, floor_sqm, listing }: Sale): string {
  return listing?.id ?? [sold_at, price, lat, lng, address, floor_sqm].join();
}

function factsOf(sale: Sale): string {
  const { address, property_type, beds, baths, floor_sqm, land_sqm, year_built } = sale;
  const facts = [
    address && optionLabel(property_type),
    beds !== null && formatCount(beds, "bed"),
    baths && formatCount(baths, "bath"),
    floor_sqm && `${formatArea(floor_sqm)} floor`,
    land_sqm && `${formatArea(land_sqm)} land`,
    year_built && `built ${year_built}`,
  ];
  // No-break spaces, so that a narrow screen wraps between facts and not inside one.
  return facts.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : [])).join(" · ");
}

export function SaleLine({ sale, aside }: { sale: Sale; aside?: string }): ReactNode {
  const { price, sold_at, listing } = sale;
  return (
    <div className="flex items-start justify-between gap-4">
      <div className="min-w-0">
        <p className="font-medium">
          {listing ? (
            <Link to={listingPath(listing.id)} className="link">
              {nameOf(sale)}
            </Link>
          ) : (
            nameOf(sale)
          )}
        </p>
        <p className="text-muted text-sm">{factsOf(sale)}</p>
        <p className="text-muted text-sm">
          Sold <time dateTime={sold_at}>{formatNzDate(sold_at)}</time>
          {aside && ` · ${aside}`}
          {listing?.location_approximate && " · position approximate"}
        </p>
      </div>
      <p className="shrink-0 text-right">
        {price === null ? (
          <span className="text-muted text-sm">Price not given</span>
        ) : (
          <span className="font-semibold tabular-nums">{formatDollars(price)}</span>
        )}{" "}
        {listing && price !== null && (
          <span className="block text-muted text-xs">Seller's own figure</span>
        )}
      </p>
    </div>
  );
}
