import { clsx } from "clsx";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { withoutFilters } from "#domain/search/combine.ts";
import { type FilterName, filtersStartingWith, type Search } from "#domain/search/filters.ts";
import { rangesAreInOrder } from "#domain/search/ranges.ts";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { Button } from "#web/ui/button.tsx";
import { type Editing, FilterControl } from "./filter-control.tsx";
import { FILTER_GROUPS } from "./filter-groups.ts";
import { homeCount } from "./place-list.tsx";
import { useFilterCounts } from "./use-filter-counts.ts";

export type FilterFormProps = {
  /** The search as it would be. Nothing changes on the page until it is applied. */
  draft: Search;
  onChange: (draft: Search) => void;
  onApply: (draft: Search) => void;
  /** The fields scroll by themselves, between a dialog's title and the buttons. */
  isInDialog?: boolean;
};

type FormProps = FilterFormProps & {
  clear: { label: string; draft: Search };
  children: (editing: Editing) => ReactNode;
};

/** Its container sets `--inset` to its own padding, which the row of buttons then spans. */
function FilterForm({
  draft,
  onChange,
  onApply,
  isInDialog,
  clear,
  children,
}: FormProps): ReactNode {
  const { isShown } = useDemoPreference();
  const { total, counts } = useFilterCounts(isShown ? draft : { ...draft, showDemoData: false });
  // Clearing must also drop text that was refused, which only the fields know of.
  const [timesCleared, setTimesCleared] = useState(0);
  const button = useRef<HTMLButtonElement>(null);

  function submit(form: HTMLFormElement): void {
    // Leaving a field makes it say what is wrong with its text.
    flushSync(() => button.current?.focus());
    const refused = form.querySelector<HTMLElement>("[aria-invalid]");
    if (refused) refused.focus();
    else if (rangesAreInOrder(draft)) onApply(draft);
  }

  return (
    <form
      className="@container"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <div
        key={timesCleared}
        // A dialog focuses its first stop. If that were a text field, a phone's keyboard would rise.
        tabIndex={isInDialog ? 0 : undefined}
        className={clsx(
          "pb-5 -outline-offset-2",
          isInDialog &&
            "relative -mx-(--inset) max-h-[calc(92dvh-10rem)] overflow-y-auto px-(--inset) pt-1",
        )}
      >
        {children({ draft, counts, onChange })}
      </div>
      <div className="sticky -bottom-(--inset) -mx-(--inset) -mb-(--inset) flex items-center justify-between gap-3 border-t bg-surface px-(--inset) py-3">
        <button
          type="button"
          className="link min-h-11 text-sm"
          onClick={() => {
            onChange(clear.draft);
            setTimesCleared(timesCleared + 1);
          }}
        >
          {clear.label}
        </button>
        <Button ref={button} type="submit" className="min-w-44 tabular-nums">
          <span aria-live="polite" aria-atomic>
            Show {total === undefined ? "homes" : homeCount(total)}
          </span>
        </Button>
      </div>
    </form>
  );
}

type ControlsProps = Editing & { names: FilterName[]; className?: string };

function Controls({ names, className = "", ...editing }: ControlsProps): ReactNode {
  return (
    <div className={`grid grid-cols-2 gap-x-3 gap-y-4 ${className}`}>
      {filtersStartingWith(names)
        .slice(0, names.length)
        .map((filter) => (
          <FilterControl key={filter.name} filter={filter} {...editing} />
        ))}
    </div>
  );
}

export function SomeFilters({
  names,
  ...form
}: FilterFormProps & { names: FilterName[] }): ReactNode {
  const cleared = { ...form.draft, ...Object.fromEntries(names.map((name) => [name, undefined])) };
  return (
    <FilterForm {...form} clear={{ label: "Clear", draft: cleared }}>
      {(editing) => <Controls names={names} isSpacious {...editing} />}
    </FilterForm>
  );
}

export function AllFilters(form: FilterFormProps): ReactNode {
  return (
    <FilterForm {...form} clear={{ label: "Clear all", draft: withoutFilters(form.draft) }}>
      {(editing) => (
        <div className="-mb-5 gap-x-12 @4xl:columns-3">
          {FILTER_GROUPS.map(([title, names]) => (
            <div
              key={title}
              className="grid break-inside-avoid gap-3 py-5 @max-4xl:not-first:border-t @max-4xl:first:pt-0 @xl:@max-4xl:grid-cols-[10rem_1fr] @4xl:pt-0 @4xl:pb-7"
            >
              <h3 className="font-display font-semibold text-lg leading-5">{title}</h3>
              <Controls names={names} {...editing} />
            </div>
          ))}
        </div>
      )}
    </FilterForm>
  );
}
