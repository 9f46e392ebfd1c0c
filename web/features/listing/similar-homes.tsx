import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { SIMILAR_HOMES_SHOWN } from "#domain/listings/similar.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { useKeptForBack } from "#web/shared/api/kept-for-back.ts";
import { useNearViewport } from "#web/shared/browser/use-near-viewport.ts";
import { ListingCard, ListingCardSkeleton } from "#web/shared/listing/listing-card.tsx";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { Button } from "#web/ui/button.tsx";
import { Section } from "#web/ui/section.tsx";
import { similarQuery } from "./similar-query.ts";

/** Those that came with the listing must outlast the reading of it. */
const FRESH_MS = 10 * MINUTE_MS;

export function SimilarHomes({ id }: { id: string }): ReactNode {
  const [frame, isNear] = useNearViewport();
  const { isShown: showDemoData, isKnown } = useDemoPreference();
  const { data, isError, refetch } = useQuery({
    ...similarQuery(id, showDemoData),
    ...useKeptForBack(FRESH_MS),
    enabled: isNear && isKnown,
  });
  if (data?.items.length === 0) return null;
  return (
    <div ref={frame} className="mt-10 print:hidden">
      <Section title="Similar Homes Nearby">
        {isError ? (
          <p className="flex flex-wrap items-center gap-3 text-muted">
            Similar homes could not be loaded.
            <Button variant="secondary" size="sm" onClick={() => refetch()}>
              Try again
            </Button>
          </p>
        ) : (
          <div className="grid grid-cols-1 gap-6 md:grid-cols-3">
            {data && isNear
              ? data.items
                  .slice(0, SIMILAR_HOMES_SHOWN)
                  .map((home) => <ListingCard key={home.id} listing={home} />)
              : [...Array(SIMILAR_HOMES_SHOWN).keys()].map((place) => (
                  <ListingCardSkeleton key={place} />
                ))}
          </div>
        )}
      </Section>
    </div>
  );
}
