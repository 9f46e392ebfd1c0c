import { CalendarClock, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { hasFilters } from "#domain/search/filters.ts";
import { useSearchUrl } from "./use-search-url.ts";

const PILL =
  "relative flex min-h-10 items-center gap-2 rounded-full border border-white/35 px-3 font-medium text-sm transition-colors hover:bg-white/10 sm:px-4 aria-expanded:bg-white aria-expanded:text-ink aria-pressed:bg-white aria-pressed:text-ink";

type SearchOptionsProps = { panelId: string; isPanelOpen: boolean; onTogglePanel: () => void };

/** The row beneath the search box. */
export function SearchOptions({
  panelId,
  isPanelOpen,
  onTogglePanel,
}: SearchOptionsProps): ReactNode {
  const { search, refine } = useSearchUrl();
  const isFiltered = hasFilters({ ...search, q: undefined });
  return (
    <div className="mt-4 flex flex-wrap items-center gap-2">
      <button
        type="button"
        aria-pressed={search.openThisWeekend ?? false}
        className={PILL}
        onClick={() => refine({ openThisWeekend: !search.openThisWeekend })}
      >
        <CalendarClock aria-hidden className="size-4" />
        Open this weekend
      </button>
      <button
        type="button"
        aria-expanded={isPanelOpen}
        aria-controls={isPanelOpen ? panelId : undefined}
        className={PILL}
        onClick={onTogglePanel}
      >
        <SlidersHorizontal aria-hidden className="size-4" />
        More Options
        {isFiltered && (
          <span className="absolute -top-0.5 -right-0.5 size-3 animate-pulse rounded-full bg-gold">
            <span className="sr-only"> (filters are active)</span>
          </span>
        )}
      </button>
      <p className="ml-2 text-bush-100 text-sm max-md:hidden">Try “3 bed in Ponsonby under 2m”</p>
    </div>
  );
}
