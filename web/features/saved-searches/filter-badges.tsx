import type { ReactNode } from "react";
import { chipsOf, type PlaceLabels } from "#domain/search/chips.ts";
import type { StoredFilters } from "#domain/search/filters.ts";

export function labelsOf(filters: StoredFilters, placeLabels: PlaceLabels): string[] {
  const labels: string[] = [];
  for (const { label, followsOr } of chipsOf(filters, placeLabels)) {
    labels.push(followsOr ? `${labels.pop()} or ${label}` : label);
  }
  // A filter from a later version has no label, but the search is still not for everything.
  return Object.keys(filters).length > 0 ? [...new Set(labels)] : ["All of New Zealand"];
}

export function FilterBadges({ labels }: { labels: string[] }): ReactNode {
  return (
    <ul aria-label="Filters" className="flex flex-wrap gap-1.5">
      {labels.map((label) => (
        <li
          key={label}
          className="max-w-full rounded-base wrap-anywhere bg-bush-100 px-3 py-1 font-medium text-bush-900 text-sm"
        >
          {label}
        </li>
      ))}
    </ul>
  );
}
