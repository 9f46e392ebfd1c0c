import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { LIMITS } from "#domain/limits.ts";
import type { RouteResponse } from "#domain/routes/index.ts";
import { api } from "#web/shared/api/api.ts";
import { useDebounced } from "#web/shared/browser/use-debounced.ts";

export type Place = RouteResponse<"GET /api/gazetteer/suggestions">["items"][number];
type Whereabouts = RouteResponse<"GET /api/gazetteer/location">;

const PAUSE_MS = 200;

/** A place's name, once the typing has paused. */
function useSettledName(typed: string): string {
  return useDebounced(typed.trim().slice(0, LIMITS.placeName), PAUSE_MS);
}

/** Only a help with typing, so a failure just leaves the list empty. */
export function usePlaceSuggestions(
  typed: string,
  kind: "town" | undefined,
  isWanted: boolean,
): Place[] {
  const q = useSettledName(typed);
  const enabled = isWanted && q.length >= 2;
  const { data } = useQuery({
    queryKey: ["gazetteer", "suggestions", kind, q],
    queryFn: ({ signal }) => api("GET /api/gazetteer/suggestions", { query: { q, kind }, signal }),
    enabled,
    placeholderData: keepPreviousData,
  });
  return enabled ? (data?.items ?? []) : [];
}

const NOWHERE: Whereabouts = { location: null, places: [] };

/** The places that fit the address, and where the server would put a listing that has no pin. */
export function useWhereabouts(
  typed: Record<"suburb" | "city" | "region" | "postcode", string>,
): Whereabouts {
  const query = {
    suburb: useSettledName(typed.suburb),
    city: useSettledName(typed.city),
    region: typed.region || undefined,
    postcode: useSettledName(typed.postcode) || undefined,
  };
  const enabled = Boolean(query.suburb);
  const { data } = useQuery({
    queryKey: ["gazetteer", "location", query],
    queryFn: ({ signal }) => api("GET /api/gazetteer/location", { query, signal }),
    enabled,
    placeholderData: keepPreviousData,
  });
  return (enabled && data) || NOWHERE;
}
