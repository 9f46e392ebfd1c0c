import type { ReactNode } from "react";
import { surroundingsQueryOf } from "#domain/listings/surroundings.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { FoldedComparables } from "#web/shared/market/comparables.tsx";
import { EstimateFigures } from "#web/shared/market/estimate-figures.tsx";
import { Button } from "#web/ui/button.tsx";
import { Section } from "#web/ui/section.tsx";
import { useSurroundings } from "./use-surroundings.ts";

/** Shown only where the seller has turned it on. */
export function Estimate({ listing }: { listing: ListingDetail }): ReactNode {
  const { data: surroundings, isError, refetch } = useSurroundings(listing);
  const data = surroundings?.estimate;
  if (!surroundingsQueryOf(listing)?.includeEstimate || !(isError || data?.has_sales)) return null;
  return (
    <Section title="Price Estimate">
      {data?.estimate && (
        <>
          <EstimateFigures estimate={data.estimate} />
          {listing.location_approximate && (
            <p className="mt-2 text-muted text-sm">
              The listing has no exact pin, so this is for the middle of its suburb or town.
            </p>
          )}
          <FoldedComparables comparables={data.estimate.comparables} credit={data.credit} />
        </>
      )}
      {data?.reason && <p className="text-muted">{data.reason}</p>}
      {!data && (
        <p className="flex flex-wrap items-center gap-3 text-muted">
          The estimate could not be loaded.
          <Button variant="secondary" size="sm" onClick={() => refetch()}>
            Try again
          </Button>
        </p>
      )}
    </Section>
  );
}
