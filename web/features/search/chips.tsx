import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { type Chip, chipsOf } from "#domain/search/chips.ts";
import { withoutFilters } from "#domain/search/combine.ts";
import { useSearchUrl } from "./use-search-url.ts";

/** Every filter in force, each of which a press removes. */
export function Chips({
  withClear,
  onEmptied,
}: {
  withClear: boolean;
  onEmptied: () => void;
}): ReactNode {
  const { search, isMap, refine } = useSearchUrl();
  const list = useRef<HTMLUListElement>(null);
  const chips = chipsOf(search);
  if (chips.length === 0) {
    // Holds the row's place, or the first chip would push the map from under the pointer.
    return (
      isMap && <p className="mt-4 text-muted text-sm leading-9">Move the map to search an area.</p>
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
      className="mt-4 flex min-w-0 flex-wrap items-center gap-2"
    >
      {chips.map((chip, index) => (
        <li
          key={Object.keys(chip.removal) + chip.label}
          className="flex max-w-full items-center gap-2"
        >
          {chip.followsOr && <span className="text-muted text-sm">or</span>}
          <button
            type="button"
            aria-label={`Remove ${chip.label}`}
            className="flex min-h-9 min-w-0 items-center gap-1.5 rounded-full bg-bush-100 pr-2.5 pl-3.5 font-medium text-bush-900 text-sm hover:bg-bush-200"
            onClick={() => remove(chip, index)}
          >
            <span className="truncate">{chip.label}</span>
            <X aria-hidden className="size-4 shrink-0" />
          </button>
        </li>
      ))}
      {withClear && (
        <li>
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
