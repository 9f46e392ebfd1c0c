import { clsx } from "clsx";
import { ChevronDown, SlidersHorizontal } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "react-router-dom";
import { hasFilters, type Search } from "#domain/search/filters.ts";
import { MapButton } from "./map-button.tsx";
import { homeCount } from "./place-list.tsx";
import { QUICK_FILTERS, type QuickFilter } from "./quick-filters.ts";
import { SearchBox } from "./search-box.tsx";
import { ActiveDot } from "./search-options.tsx";
import { ignoreSecondClick } from "./second-click.ts";
import { useSearchUrl } from "./use-search-url.ts";

const loadSheet = () => import("./filter-sheet.tsx");
const FilterSheet = lazy(async () => ({ default: (await loadSheet()).FilterSheet }));

const PILL =
  "relative flex h-10 items-center justify-center gap-1.5 whitespace-nowrap rounded-full border px-3 font-medium text-sm transition-colors aria-expanded:border-ink sm:px-4 md:h-11";
const UNSET = "border-edge/60 bg-surface hover:border-ink";
const SET = "border-bush-700 bg-bush-50 text-bush-900 hover:bg-bush-100";

/** A sheet closes if the search changes under it, since its draft is then out of date. */
type Opened = { quick?: QuickFilter; button: HTMLElement; query: string };

type SearchBarProps = {
  showDemoData: boolean;
  /** The places that are searched, in words. */
  where: string;
  /** How many homes the search finds, once that is known. */
  total: number | undefined;
  /** Shown beside the map's button. */
  action: ReactNode;
  /** Called when the full set of filters has been applied. */
  onFiltered: () => void;
};

/** Stands in for the hero during a search. Below `lg`, its last two buttons go to the screen's foot. */
export function SearchBar({
  showDemoData,
  where,
  total,
  action,
  onFiltered,
}: SearchBarProps): ReactNode {
  const { search, isMap, refine } = useSearchUrl();
  const { search: query } = useLocation();
  const [opened, setOpened] = useState<Opened>();
  if (opened && opened.query !== query) setOpened(undefined);

  // A phone has no room for a price range, a bedroom range and the last button's whole name.
  const isCrowded = QUICK_FILTERS.slice(0, 2).every(({ summary }) => summary(search));

  const opens = (quick?: QuickFilter) => {
    const isOpen = opened !== undefined && opened.quick === quick;
    return {
      "aria-haspopup": "dialog",
      "aria-expanded": isOpen,
      onPointerEnter: () => void loadSheet().catch(() => {}),
      onClickCapture: ignoreSecondClick,
      onClick: ({ currentTarget: button }: { currentTarget: HTMLElement }) =>
        setOpened(isOpen ? undefined : { quick, button, query }),
    } as const;
  };

  // A closing dialog gives the focus back to its button on a timer, so this must come later still.
  const [timesFiltered, setTimesFiltered] = useState(0);
  const announce = useEffectEvent(onFiltered);
  useEffect(() => void (timesFiltered > 0 && setTimeout(() => announce())), [timesFiltered]);

  function apply(draft: Search): void {
    if (!opened?.quick) setTimesFiltered(timesFiltered + 1);
    setOpened(undefined);
    refine(() => draft);
  }

  return (
    <div
      data-search-bar={isMap ? "map" : "list"}
      className="sticky top-0 z-30 border-b bg-surface lg:top-header print:hidden"
    >
      <div
        className={clsx(
          "flex min-h-[calc(var(--spacing-bar)-1px)] gap-2 py-2 max-md:flex-col max-md:justify-center md:items-center",
          isMap ? "px-4 lg:px-6" : "page",
        )}
      >
        <div className={clsx("min-w-0 md:max-w-xl md:flex-1", isMap && "max-md:hidden")}>
          <SearchBox isCompact showDemoData={showDemoData} where={where} />
        </div>
        <div className="flex gap-2">
          {QUICK_FILTERS.map((quick) => {
            const summary = quick.summary(search);
            return (
              <button
                key={quick.title}
                type="button"
                {...opens(quick)}
                className={clsx(
                  PILL,
                  "min-w-0 max-md:flex-auto md:max-w-44",
                  summary ? SET : UNSET,
                  quick.className,
                )}
              >
                {summary && <span className="sr-only">{quick.title}: </span>}
                <span className="truncate">{summary ?? quick.title}</span>
                <ChevronDown
                  aria-hidden
                  className={clsx("size-4 shrink-0", summary && "max-sm:hidden")}
                />
              </button>
            );
          })}
          <button type="button" {...opens()} className={clsx(PILL, UNSET, "shrink-0")}>
            <SlidersHorizontal aria-hidden className="size-4 max-sm:hidden" />
            <span>
              More<span className={clsx(isCrowded && "max-sm:sr-only")}> Options</span>
            </span>
            {hasFilters({ ...search, q: undefined }) && <ActiveDot className="bg-accent" />}
          </button>
        </div>
        <div
          className={clsx(
            "flex gap-2 max-lg:fixed lg:ml-auto",
            isMap
              ? "bottom-6 left-1/2 max-lg:-translate-x-1/2"
              : "inset-x-0 bottom-0 max-lg:border-t max-lg:bg-surface max-lg:py-2.5 max-lg:pr-4 max-lg:pl-17 sm:max-lg:pr-6 sm:max-lg:pl-20",
          )}
        >
          <div className={clsx("contents", isMap && "max-lg:hidden")}>{action}</div>
          <MapButton
            variant="primary"
            className={clsx(
              "whitespace-nowrap lg:w-34",
              isMap ? "max-lg:shadow-raised" : "max-lg:flex-1 max-lg:px-3",
            )}
          >
            {isMap && total !== undefined && (
              <span className="font-normal lg:hidden"> · {homeCount(total)}</span>
            )}
          </MapButton>
        </div>
      </div>
      <Suspense>
        {opened && (
          <FilterSheet
            key={opened.quick?.title}
            quick={opened.quick}
            button={opened.button}
            onApply={apply}
            onClose={() => setOpened(undefined)}
          />
        )}
      </Suspense>
    </div>
  );
}
