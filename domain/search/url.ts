import { LIMITS } from "#domain/limits.ts";
import type { Filter, NumberFilter, Values } from "./filter-types.ts";
import {
  compactSearch,
  FILTER_LIST,
  parseBbox,
  type Search,
  SORTS,
  usablePlaces,
} from "./filters.ts";

/** The parameters of both a page's address and `GET /api/properties`, in a fixed order. */
export function toSearchParams(search: Search): URLSearchParams {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(compactSearch(search))) {
    const values = Array.isArray(value) && name !== "bbox" ? value : [value];
    for (const each of values) params.append(name, String(each));
  }
  params.sort();
  return params;
}

function readNumber({ format, min, max }: NumberFilter, text: string): number | undefined {
  const number = format.parse(text);
  if (number === null || (format.whole && !Number.isInteger(number))) return undefined;
  return number >= min && number <= max ? number : undefined;
}

function readFilter(filter: Filter, texts: string[]): Values[Filter["type"]] | undefined {
  const [text = ""] = texts;
  switch (filter.type) {
    case "text":
      return text.slice(0, filter.maxLength);
    case "place":
      return usablePlaces(texts)[0];
    case "places":
      return usablePlaces(texts, filter.known).slice(0, LIMITS.searchPlaces);
    case "list":
      return [...new Set(texts.map((each) => each.slice(0, filter.maxLength)))]
        .filter((each) => filter.form?.fits(each) ?? each !== "")
        .slice(0, LIMITS.searchPlaces);
    case "number":
      return readNumber(filter, text);
    case "flag":
      return text === String(!filter.default) ? !filter.default : undefined;
    case "option":
      return filter.options.find((option) => option === text);
    case "options":
      return filter.options.filter((option) => texts.includes(option));
    case "area":
      return parseBbox(text) ?? undefined;
  }
}

/** Leaves out what it cannot read, so that a mangled link still opens a page of homes. */
export function fromSearchParams(params: URLSearchParams): Search {
  const texts = (name: string): string[] => params.getAll(name).map((text) => text.trim());
  const filters = FILTER_LIST.map((filter) => [
    filter.name,
    readFilter(filter, texts(filter.name)),
  ]);
  return compactSearch({
    ...Object.fromEntries(filters),
    sort: SORTS.find((sort) => sort === texts("sort")[0]),
  });
}
