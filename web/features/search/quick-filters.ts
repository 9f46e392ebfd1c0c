import { optionLabel } from "#domain/listings/options.ts";
import type { FilterName, Search } from "#domain/search/filters.ts";
import { formatShortDollars } from "#domain/text/quantities.ts";

/** A button on the search bar, for filters that most buyers set. */
export type QuickFilter = {
  title: string;
  filters: FilterName[];
  /** What the button says in place of its title, once its filters are set. */
  summary: (search: Search) => string | undefined;
  className?: string;
};

function range(
  least: number | undefined,
  most: number | undefined,
  show: (value: number) => string,
): string | undefined {
  if (most === undefined) return least === undefined ? undefined : `${show(least)}+`;
  if (least === undefined) return `Up to ${show(most)}`;
  return least === most ? show(most) : `${show(least)}–${show(most)}`;
}

export const QUICK_FILTERS: QuickFilter[] = [
  {
    title: "Price",
    filters: ["minPrice", "maxPrice", "includeUnpriced"],
    summary: ({ minPrice, maxPrice }) => range(minPrice, maxPrice, formatShortDollars),
  },
  {
    title: "Beds",
    filters: ["beds", "maxBeds", "baths"],
    summary: ({ beds, maxBeds }) =>
      range(beds, maxBeds, String)?.concat(maxBeds === 1 ? " bed" : " beds"),
  },
  {
    title: "Type",
    filters: ["propertyType", "excludePropertyType"],
    summary: ({ propertyType: [first, ...others] = [] }) =>
      first && (others.length > 0 ? `${others.length + 1} types` : optionLabel(first)),
    className: "max-xl:hidden",
  },
];
