import { type ReactNode, useState } from "react";
import { withoutFilters } from "#domain/search/combine.ts";
import { filtersStartingWith, type NamedFilter } from "#domain/search/filters.ts";
import { useDemoPreference } from "#web/shared/member/demo-preference.ts";
import { useSession } from "#web/shared/session/session.ts";
import { Button } from "#web/ui/button.tsx";
import { Checkbox } from "#web/ui/checkbox.tsx";
import { FilterControl } from "./filter-control.tsx";
import { homeCount } from "./place-list.tsx";
import { useSearchUrl } from "./use-search-url.ts";

/** A filter that is not named here comes after these, in its own part of the panel. */
const IN_ORDER = filtersStartingWith([
  "minPrice",
  "maxPrice",
  "beds",
  "baths",
  "tenure",
  "tier",
  "suburb",
  "city",
  "region",
  "openThisWeekend",
]);

type Part = "fields" | "lists" | "switches";

function partOf({ type }: NamedFilter): Part {
  if (type === "flag") return "switches";
  return type === "options" ? "lists" : "fields";
}

function Controls({ part }: { part: Part }): ReactNode {
  return IN_ORDER.filter((filter) => partOf(filter) === part).map((filter) => (
    <FilterControl key={filter.name} filter={filter} />
  ));
}

function Switches(): ReactNode {
  const { search, refine } = useSearchUrl();
  const { user } = useSession();
  const demo = useDemoPreference();
  return (
    <div className="flex flex-wrap gap-x-7">
      <Controls part="switches" />
      {user && (
        <Checkbox
          label="Show Demo Listings (Member Feature)"
          checked={demo.isShown && search.showDemoData !== false}
          onChange={({ target }) => {
            demo.setShown(target.checked);
            refine({ showDemoData: undefined });
          }}
        />
      )}
    </div>
  );
}

type FilterPanelProps = { id: string; total: number | undefined; onDone: () => void };

/** Each filter applies as it is set, so the count on the last button is always the answer. */
export function FilterPanel({ id, total, onDone }: FilterPanelProps): ReactNode {
  const { refine } = useSearchUrl();
  // Clearing must also drop text that was refused, which only the fields know of.
  const [timesCleared, setTimesCleared] = useState(0);
  return (
    <section id={id} aria-labelledby={`${id}-title`} className="border-b bg-surface">
      <div className="page animate-appear py-6">
        <div className="mb-4 flex items-center justify-between">
          <h2 id={`${id}-title`} className="text-xl">
            Advanced Filters
          </h2>
          <button
            type="button"
            className="link min-h-9 text-sm"
            onClick={() => {
              refine(withoutFilters);
              setTimesCleared(timesCleared + 1);
            }}
          >
            Clear all
          </button>
        </div>
        <div key={timesCleared} className="grid grid-cols-2 gap-4 md:grid-cols-4 lg:grid-cols-5">
          <Controls part="fields" />
        </div>
        <Controls part="lists" />
        <div className="mt-3 flex justify-between gap-3 border-t pt-4 max-md:flex-col md:items-center">
          <Switches />
          <Button className="shrink-0 md:min-w-44" onClick={onDone}>
            Show {total === undefined ? "homes" : homeCount(total)}
          </Button>
        </div>
      </div>
    </section>
  );
}
