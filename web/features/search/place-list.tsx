import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { optionLabel } from "#domain/listings/options.ts";
import type { PlaceSuggestion } from "#domain/routes/search.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { api } from "#web/shared/api/api.ts";
import { useDebounced } from "#web/shared/browser/use-debounced.ts";

const TYPING_PAUSE_MS = 120;

export function homeCount(count: number): string {
  return `${formatNumber(count)} ${count === 1 ? "home" : "homes"}`;
}

/** Suggestions are a convenience: when they fail there are none, and the box still searches. */
export function usePlaces(
  text: string,
  showDemoData: boolean,
  enabled: boolean,
): PlaceSuggestion[] {
  const q = useDebounced(text.trim(), TYPING_PAUSE_MS);
  const { data } = useQuery({
    queryKey: ["places", q, showDemoData],
    queryFn: ({ signal }) =>
      api("GET /api/places", { query: { q, showDemoData, includeDistricts: true }, signal }),
    enabled,
    retry: false,
    placeholderData: keepPreviousData,
  });
  return (enabled && data?.items) || [];
}

export function placeKey({ kind, name, within }: PlaceSuggestion): string {
  return [kind, name, within].join();
}

export function placeRow(place: PlaceSuggestion): ReactNode {
  return (
    <>
      <MapPin aria-hidden className="size-4.5 shrink-0 text-bush-600" />
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{place.name}</span>{" "}
        <span className="block truncate text-muted text-xs">
          {place.kind === "city" ? "Town or city" : optionLabel(place.kind)}
          {place.within && ` in ${place.within}`}
        </span>
      </span>{" "}
      <span className="text-muted text-sm">{homeCount(place.count)}</span>
    </>
  );
}
