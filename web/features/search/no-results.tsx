import { ChevronRight, SearchX } from "lucide-react";
import { type ReactNode, useId } from "react";
import { withoutFilters } from "#domain/search/combine.ts";
import { hasFilters, type SearchFilters } from "#domain/search/filters.ts";
import { Button } from "#web/ui/button.tsx";
import { useStore } from "#web/ui/store.ts";
import { placeLabels } from "./place-labels.ts";
import { homeCount } from "./place-list.tsx";
import type { Summary } from "./use-results.ts";
import { useSearchUrl } from "./use-search-url.ts";

type Offer = { text: string; detail?: string; total: number; filters: SearchFilters };

type OffersProps = { title: string; offers: Offer[]; onTake: (filters: SearchFilters) => void };

function Offers({ title, offers, onTake }: OffersProps): ReactNode {
  const titleId = useId();
  if (offers.length === 0) return null;
  return (
    <div className="w-full">
      <h4 id={titleId} className="mb-2 font-semibold text-sm">
        {title}
      </h4>
      <ul
        aria-labelledby={titleId}
        className="divide-y overflow-hidden rounded-base border bg-surface shadow-card"
      >
        {offers.map(({ text, detail, total, filters }) => (
          <li key={text}>
            <button
              type="button"
              className="flex min-h-13 w-full items-center gap-2 py-2 pr-3 pl-4 text-left -outline-offset-2 hover:bg-bush-50"
              onClick={() => onTake(filters)}
            >
              <span className="min-w-0 flex-1 font-medium">
                {text}{" "}
                {detail && (
                  <span className="inline-block font-normal text-muted text-sm">{detail}</span>
                )}
              </span>{" "}
              <span className="font-semibold text-bush-700 text-sm">{homeCount(total)}</span>
              <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Says that nothing was found, and offers the searches closest to it that do find homes. */
export function NoResults({
  summary,
  onLeave,
}: {
  summary: Summary;
  onLeave: () => void;
}): ReactNode {
  const { search, refine } = useSearchUrl();
  const labels = useStore(placeLabels);
  const { did_you_mean: meant, relax, nearest } = summary;
  const places = search.place?.map((id) => labels[id] ?? id).join(" or ");

  function take(filters: SearchFilters): void {
    onLeave();
    refine(({ sort, showDemoData }) => ({ ...filters, sort, showDemoData }));
  }

  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-5 pt-3 sm:pt-10">
      <div className="text-center">
        <span className="mx-auto mb-4 grid size-16 place-items-center rounded-full bg-bush-100 text-bush-700 max-sm:hidden">
          <SearchX aria-hidden className="size-7" strokeWidth={1.75} />
        </span>
        <h3 className="font-display font-semibold text-2xl tracking-tight">No properties found</h3>
        <p className="mt-1 text-muted">Try adjusting your filters</p>
      </div>
      {meant && (
        <Button onClick={() => take(meant.filters)}>
          Did you mean {meant.name}? ({homeCount(meant.total)})
        </Button>
      )}
      <Offers
        title={`None in ${places}; these are nearest`}
        offers={nearest.map(({ label, distance_km, ...offer }) => ({
          ...offer,
          text: label,
          detail: `${Math.max(Math.round(distance_km), 1)} km away`,
        }))}
        onTake={take}
      />
      <Offers
        title="Relax one filter"
        offers={relax.map(({ label, ...offer }) => ({ ...offer, text: `Remove ${label}` }))}
        onTake={take}
      />
      {hasFilters(search) && (
        <Button variant="secondary" onClick={() => take(withoutFilters(search))}>
          Show all homes
        </Button>
      )}
    </div>
  );
}
