import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { useNearViewport } from "#web/shared/browser/use-near-viewport.ts";
import { ListingCard, ListingCardSkeleton } from "#web/shared/listing/listing-card.tsx";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { Button } from "#web/ui/button.tsx";
import { Section } from "./section.tsx";

const SHOWN = 3;

export function SimilarHomes({ id }: { id: string }): ReactNode {
  const [frame, isNear] = useNearViewport();
  const { isShown: showDemoData, isKnown } = useDemoPreference();
  const { data, isError, refetch } = useQuery({
    queryKey: ["similar", id, showDemoData],
    queryFn: ({ signal }) =>
      api("GET /api/properties/{id}/similar", { params: { id }, query: { showDemoData }, signal }),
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
            {data
              ? data.items
                  .slice(0, SHOWN)
                  .map((home) => <ListingCard key={home.id} listing={home} />)
              : [...Array(SHOWN).keys()].map((place) => <ListingCardSkeleton key={place} />)}
          </div>
        )}
      </Section>
    </div>
  );
}
