import { queryOptions } from "@tanstack/react-query";
import { api } from "#web/shared/api/api.ts";
import { LIVE } from "#web/shared/member/member-queries.ts";

export const secondFactorQuery = queryOptions({
  ...LIVE,
  queryKey: ["me", "second-factor"],
  queryFn: () => api("GET /api/me/second-factor"),
});
