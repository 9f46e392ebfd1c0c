import { lazy, type ReactNode, Suspense, useId, useState } from "react";
import { flushSync } from "react-dom";
import type { Search } from "#domain/search/filters.ts";
import { SearchBox } from "./search-box.tsx";
import { SearchOptions } from "./search-options.tsx";
import { useSearchUrl } from "./use-search-url.ts";

const FilterPanel = lazy(async () => ({
  default: (await import("./filter-panel.tsx")).FilterPanel,
}));

type HeroSearchProps = {
  hero: (controls: ReactNode) => ReactNode;
  showDemoData: boolean;
  isPanelOpen: boolean;
  setPanelOpen: (isOpen: boolean) => void;
  onFiltered: () => void;
};

/** The search controls of the page with no search. What is set in the panel joins what is typed. */
export function HeroSearch({
  hero,
  showDemoData,
  isPanelOpen,
  setPanelOpen,
  onFiltered,
}: HeroSearchProps): ReactNode {
  const { refine } = useSearchUrl();
  const [draft, setDraft] = useState<Search>({});
  const panelId = useId();
  return (
    <>
      {hero(
        <>
          <SearchBox showDemoData={showDemoData} draft={draft} />
          <SearchOptions
            draft={draft}
            panelId={panelId}
            isPanelOpen={isPanelOpen}
            onTogglePanel={() => setPanelOpen(!isPanelOpen)}
          />
        </>,
      )}
      {/* The button names the panel, which may still be on its way. */}
      <Suspense fallback={<div id={panelId} />}>
        {isPanelOpen && (
          <FilterPanel
            id={panelId}
            draft={draft}
            onChange={setDraft}
            onApply={() => {
              flushSync(() => setPanelOpen(false));
              onFiltered();
              refine(draft);
            }}
          />
        )}
      </Suspense>
    </>
  );
}
