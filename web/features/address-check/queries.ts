import { queryOptions } from "@tanstack/react-query";
import { api } from "#web/shared/api/api.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { expireListingQueries } from "#web/shared/member/own-listings.ts";

export function addressCheckQuery(id: string) {
  return queryOptions({
    queryKey: ["me", "address-check", id],
    queryFn: () => api("GET /api/me/properties/{id}/address-check", { params: { id } }),
    gcTime: 0,
  });
}

export async function askForLetter(id: string): Promise<void> {
  const check = await api("POST /api/me/properties/{id}/address-check", { params: { id } });
  queryClient.setQueryData(addressCheckQuery(id).queryKey, check);
}

export async function enterCode(id: string, body: { code: string }): Promise<void> {
  const check = await api("PUT /api/me/properties/{id}/address-check", { params: { id }, body });
  expireListingQueries();
  queryClient.setQueryData(addressCheckQuery(id).queryKey, check);
  // The list behind the dialog shows the check, and any hold that it has ended.
  void queryClient.refetchQueries({ queryKey: ["me", "properties"], type: "active" });
}
