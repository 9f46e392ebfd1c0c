import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type Chip, chipsOf } from "#domain/search/chips.ts";
import { withoutFilters } from "#domain/search/combine.ts";
import { placeIdsIn } from "#domain/search/filters.ts";
import { useStore } from "#web/ui/store.ts";
import { runOfDays } from "./open-days.ts";
import { placeLabels } from "./place-labels.ts";
import { useSearchUrl } from "./use-search-url.ts";

type ChipButtonProps = { label: string; className?: string; onClick: () => void };

export function ChipButton({ label, className, onClick }: ChipButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={`Remove ${label}`}
      className={clsx(
        "flex min-h-9 min-w-0 items-center gap-1.5 rounded-full bg-bush-100 pr-2.5 pl-3.5 font-medium text-bush-900 text-sm hover:bg-bush-200",
        className,
      )}
      onClick={onClick}
    >
      <span className="truncate">{label}</span>
      <X aria-hidden className="size-4 shrink-0" />
    </button>
  );
}

type ChipsProps = { isLoading: boolean; onEmptied: () => void };

/** Every filter in force, each of which a press removes. */
export function Chips({ isLoading, onEmptied }: ChipsProps): ReactNode {
  const { search, isMap, refine } = useSearchUrl();
  const list = useRef<HTMLUListElement>(null);
  // On a page opened by its address, the places' labels come with the homes.
  const awaited = isLoading ? placeIdsIn(search).map((id) => [id, "…"]) : [];
  const labels = { ...Object.fromEntries(awaited), ...useStore(placeLabels) };
  const run = runOfDays(search.openOn);
  const chips: Chip[] = run
    ? [
        ...chipsOf({ ...search, openOn: undefined }, labels),
        { label: `Open ${run}`, removal: { openOn: undefined } },
      ]
    : chipsOf(search, labels);
  if (chips.length === 0) {
    return (
      isMap && (
        <p className="mt-3 text-muted text-sm max-lg:hidden">Move the map to search an area.</p>
      )
    );
  }

  function remove({ removal }: Chip, index: number): void {
    // The pressed chip is about to go, and focus must not go with it.
    const buttons = list.current?.querySelectorAll("button");
    if (chips.length === 1) onEmptied();
    else buttons?.[index === chips.length - 1 ? index - 1 : index + 1]?.focus();
    refine(removal);
  }

  return (
    <ul
      ref={list}
      aria-label="Active filters"
      className="-mx-4 mt-1 flex items-center gap-2 overflow-x-auto px-4 py-1 [scrollbar-width:none] *:pointer-events-auto sm:mt-3 sm:pointer-fine:flex-wrap"
    >
      {chips.map((chip, index) => (
        <li
          key={Object.keys(chip.removal) + (chip.label.endsWith("…") ? String(index) : chip.label)}
          className="flex max-w-full shrink-0 items-center gap-2"
        >
          {chip.followsOr && <span className="text-muted text-sm">or</span>}
          <ChipButton
            label={chip.label}
            className={clsx(isMap && "max-lg:bg-surface max-lg:shadow-raised")}
            onClick={() => remove(chip, index)}
          />
        </li>
      ))}
      {chips.length > 1 && (
        <li className={clsx("shrink-0", isMap && "max-lg:hidden")}>
          <button
            type="button"
            className="link min-h-9 px-2 text-sm"
            onClick={() => {
              onEmptied();
              refine(withoutFilters);
            }}
          >
            Clear all
          </button>
        </li>
      )}
    </ul>
  );
}
