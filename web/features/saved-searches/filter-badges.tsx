import type { ReactNode } from "react";
import type { SearchFilters } from "#domain/search/filters.ts";
import { chipsOf } from "#web/shared/search/chips.ts";

export function labelsOf(filters: SearchFilters): string[] {
  const labels: string[] = [];
  for (const { label, followsOr } of chipsOf(filters)) {
    labels.push(followsOr ? `${labels.pop()} or ${label}` : label);
  }
  return labels.length > 0 ? [...new Set(labels)] : ["All of New Zealand"];
}

export function FilterBadges({ filters }: { filters: SearchFilters }): ReactNode {
  return (
    <ul aria-label="Filters" className="flex flex-wrap gap-1.5">
      {labelsOf(filters).map((label) => (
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
