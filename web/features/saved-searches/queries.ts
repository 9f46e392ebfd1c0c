import { queryOptions } from "@tanstack/react-query";
import type { RouteResponse } from "#domain/routes/index.ts";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { LIVE } from "#web/shared/member/member-queries.ts";

type Searches = RouteResponse<"GET /api/me/searches">;

export const searchesQuery = queryOptions({
  ...LIVE,
  queryKey: ["me", "searches"],
  queryFn: () => api("GET /api/me/searches"),
});

export function showChange(change: (held: Searches) => Partial<Searches>): void {
  void queryClient.cancelQueries(searchesQuery, { revert: false });
  queryClient.setQueryData(searchesQuery.queryKey, (held) => held && { ...held, ...change(held) });
}
