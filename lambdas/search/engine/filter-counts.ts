import type { FilterCounts } from "#domain/routes/search.ts";
import { FILTER_LIST, type NamedFilter, type SearchFilters } from "#domain/search/filters.ts";
import type { Catalogue } from "./catalogue.ts";
import { countSelected } from "./select.ts";

/** The values that the filter panel offers to pick from. */
function choicesOf(filter: NamedFilter): readonly (string | number | boolean)[] {
  if (!filter.panel) return [];
  if (filter.type === "flag") return [!filter.default];
  if ("options" in filter) return filter.options;
  return "choices" in filter.panel ? filter.panel.choices : [];
}

const COUNTED = FILTER_LIST.filter((filter) => choicesOf(filter).length > 0);

/** Places and words are the slow filters, so they are applied once and each choice narrows that. */
export function countChoices(
  catalogue: Catalogue,
  filters: SearchFilters,
  now = Date.now(),
): FilterCounts {
  const { minPrice, maxPrice } = filters;
  // The prices go with `includeUnpriced`, which is one of the choices.
  const chosen: SearchFilters = {
    minPrice,
    maxPrice,
    ...Object.fromEntries(COUNTED.map(({ name }) => [name, filters[name]])),
  };
  const others = Object.entries(filters).filter(([name]) => !(name in chosen));
  const homes = catalogue.select(Object.fromEntries(others), now);
  const count = (change: SearchFilters): number =>
    countSelected(catalogue.narrow(homes, { ...chosen, ...change }, now));

  const counts = COUNTED.map((filter) => {
    const totals = choicesOf(filter).map((choice) => [
      choice,
      count({ [filter.name]: filter.type === "options" ? [choice] : choice }),
    ]);
    return [filter.name, Object.fromEntries(totals)];
  });
  return { total: count({}), counts: Object.fromEntries(counts) };
}
