import { queryOptions } from "@tanstack/react-query";
import { api } from "#web/shared/api/api.ts";
import { refreshAfter, WATCHED } from "#web/shared/sale/refresh.ts";

export function deskQuery(id: string) {
  return queryOptions({
    ...WATCHED,
    staleTime: 0,
    queryKey: ["me", "desk", id],
    async queryFn() {
      const params = { id };
      const [listing, desk] = await Promise.all([
        api("GET /api/me/properties/{id}", { params }),
        api("GET /api/me/properties/{id}/desk", { params }),
      ]);
      return { listing, desk };
    },
  });
}

/** Settles once the desk shows the change. */
export function onDesk<Answer>(listingId: string, change: Promise<Answer>): Promise<Answer> {
  return refreshAfter(deskQuery(listingId).queryKey, change);
}
