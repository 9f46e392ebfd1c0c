import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { optionLabel } from "#domain/listing-options.ts";
import { formatNumber } from "#domain/quantities.ts";
import type { PlaceSuggestion } from "#domain/routes/search.ts";
import { api } from "#web/shared/api.ts";
import { useDebounced } from "#web/shared/use-debounced.ts";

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
    queryFn: ({ signal }) => api("GET /api/places", { query: { q, showDemoData }, signal }),
    enabled,
    retry: false,
    placeholderData: keepPreviousData,
  });
  return (enabled && data?.items) || [];
}

export function placeKey({ kind, name, within }: PlaceSuggestion): string {
  return [kind, name, within].join();
}

type PlaceListProps = {
  id: string;
  places: PlaceSuggestion[];
  activeIndex: number;
  onPick: (place: PlaceSuggestion) => void;
};

export function PlaceList({ id, places, activeIndex, onPick }: PlaceListProps): ReactNode {
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Places"
      hidden={places.length === 0}
      className="absolute inset-x-0 top-full z-35 mt-2 rounded-base border bg-surface p-1.5 shadow-raised"
      // Focus stays in the box, which would otherwise close the list before the click lands.
      onMouseDown={(event) => event.preventDefault()}
    >
      {places.map((place, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox handles the keys
        <div
          key={placeKey(place)}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === activeIndex}
          className="flex cursor-pointer items-center gap-3 rounded-lg px-3 py-2 outline-bush-600 -outline-offset-2 hover:bg-ground aria-selected:bg-bush-50 aria-selected:outline-2"
          onClick={() => onPick(place)}
        >
          <MapPin aria-hidden className="size-4.5 shrink-0 text-bush-600" />
          <span className="min-w-0 flex-1">
            <span className="block truncate font-medium">{place.name}</span>{" "}
            <span className="block truncate text-muted text-xs">
              {optionLabel(place.kind)}
              {place.within && ` in ${place.within}`}
            </span>
          </span>{" "}
          <span className="text-muted text-sm">{homeCount(place.count)}</span>
        </div>
      ))}
    </div>
  );
}
