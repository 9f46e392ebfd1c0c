import type { Gazetteer } from "#domain/places/gazetteer.ts";
import type { SearchFilters } from "#domain/search/filters.ts";

/** What a sentence is read against. */
export type Market = {
  gazetteer: Gazetteer;
  hasHomes: (filters: SearchFilters) => boolean;
  /** The filter for a suburb or city of exactly this name in sellers' addresses, if there is one. */
  addressNamed: (name: string) => Pick<SearchFilters, "suburb" | "city"> | undefined;
  now: number;
};
