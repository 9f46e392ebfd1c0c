import { CalendarClock, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { hasFilters, type Search } from "#domain/search/filters.ts";
import { useSearchUrl } from "./use-search-url.ts";

const PILL =
  "relative flex min-h-10 items-center gap-2 rounded-full border border-white/35 px-3 font-medium text-sm transition-colors hover:bg-white/10 sm:px-4 aria-expanded:bg-white aria-expanded:text-ink";

export function ActiveDot({ className }: { className: string }): ReactNode {
  return (
    <span className={`absolute -top-0.5 -right-0.5 size-3 animate-pulse rounded-full ${className}`}>
      <span className="sr-only"> (filters are active)</span>
    </span>
  );
}

type SearchOptionsProps = {
  /** What has been chosen in the panel, and not yet searched for. */
  draft: Search;
  panelId: string;
  isPanelOpen: boolean;
  onTogglePanel: () => void;
};

/** The row beneath the hero's search box. */
export function SearchOptions({
  draft,
  panelId,
  isPanelOpen,
  onTogglePanel,
}: SearchOptionsProps): ReactNode {
  const { refine } = useSearchUrl();
  return (
    <div className="mt-4 flex flex-wrap items-center gap-2">
      <button
        type="button"
        className={PILL}
        onClick={() => refine({ ...draft, openThisWeekend: true })}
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
        {hasFilters(draft) && <ActiveDot className="bg-gold" />}
      </button>
      <p className="ml-2 text-bush-100 text-sm max-md:hidden">Try “3 bed in Ponsonby under 2m”</p>
    </div>
  );
}
