import type { FILTERS } from "#domain/search/filter-table.ts";
import {
  FILTER_LIST,
  type NamedFilter,
  type NamesWith,
  type SearchFilters,
} from "#domain/search/filters.ts";
import { type Column, rowsEqualTo, rowsInRanges } from "./column-index.ts";
import { keepOnly, type RowSet, removeAll } from "./row-set.ts";

// A column for each listing field that the filter table names, and the comparisons on them.

export type FieldFilterName = NamesWith<{ field: string }>;
export type FilteredField = (typeof FILTERS)[FieldFilterName]["field"];

type FieldFilter = Extract<NamedFilter, { type: "number" | "flag" | "option" | "options" }> & {
  field: FilteredField;
};

const FIELD_FILTERS = FILTER_LIST.filter((filter): filter is FieldFilter => "field" in filter);

/** Filters that share a field store it in the same way, so any one of them describes its column. */
export function byField<Value>(
  valueFor: (filter: FieldFilter) => Value,
): Record<FilteredField, Value> {
  const entries = FIELD_FILTERS.map((filter) => [filter.field, valueFor(filter)]);
  return Object.fromEntries(entries);
}

export const FIELD_COLUMNS = byField(({ type }) => (type === "number" ? Float64Array : Uint8Array));

/** An option is stored as its place in this list, so a file is good only while the list is the same. */
export const FIELD_OPTIONS = byField((filter) => ("options" in filter ? filter.options : null));

/** An absent number is NaN and an absent option is one past the last, so neither is ever asked for. */
export function fieldValues(
  listing: Record<FilteredField, unknown>,
): Record<FilteredField, number> {
  return byField((filter) => {
    const value = listing[filter.field];
    if (!("options" in filter)) return Number(value ?? Number.NaN);
    return value === null ? filter.options.length : filter.options.indexOf(String(value));
  });
}

/** Null where the search does not use the filter. */
function rowsNamed(filter: FieldFilter, column: Column, filters: SearchFilters): RowSet | null {
  switch (filter.type) {
    case "number": {
      const limit = filters[filter.name];
      if (limit === undefined || limit === filter.default) return null;
      const isMinimum = filter.bound === "minimum";
      return rowsInRanges(column, [isMinimum ? [limit, Infinity] : [-Infinity, limit]]);
    }
    case "flag": {
      const wanted = filters[filter.name] ?? filter.default;
      return wanted === filter.default ? null : rowsEqualTo(column, [Number(wanted)]);
    }
    case "option":
    case "options": {
      const named = [filters[filter.name] ?? []].flat();
      const places = named.map((option) => filter.options.indexOf(option));
      return places.length > 0 ? rowsEqualTo(column, places) : null;
    }
  }
}

export function keepByFields(
  set: RowSet,
  columns: Record<FilteredField, Column>,
  filters: SearchFilters,
): void {
  for (const filter of FIELD_FILTERS) {
    const rows = rowsNamed(filter, columns[filter.field], filters);
    if (rows && "excludes" in filter) removeAll(set, rows);
    else if (rows) keepOnly(set, rows);
  }
}
