import { useQuery } from "@tanstack/react-query";
import type { RouteResponse } from "#domain/routes/index.ts";
import { MINUTE_MS } from "#domain/time/duration.ts";
import { api } from "#web/shared/api/api.ts";

type Promoted = RouteResponse<"GET /api/featured">;

const NONE: Promoted = { featured: [], highlighted: [] };

/** Undefined while loading. If the request fails, the page shows no promoted homes. */
export function usePromotedHomes(
  showDemoData: boolean,
  isWanted: boolean,
  enabled: boolean,
): Promoted | undefined {
  const { data, isError } = useQuery({
    queryKey: ["featured", showDemoData],
    queryFn: () => api("GET /api/featured", { query: showDemoData ? {} : { showDemoData } }),
    meta: { isPublic: true },
    enabled: enabled && isWanted,
    retry: false,
    gcTime: 30 * MINUTE_MS,
  });
  if (!isWanted) return NONE;
  return data ?? (isError ? NONE : undefined);
}
