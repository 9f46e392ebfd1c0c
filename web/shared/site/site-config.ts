import { queryOptions, useQuery } from "@tanstack/react-query";
import type { SiteConfig } from "#domain/deployment/site-config.ts";
import { ApiError, toApiError } from "#web/shared/api/api-error.ts";
import { queryClient } from "#web/shared/api/query-client.ts";

const DEFAULT_PRODUCT_NAME = "Verandah";

const siteConfigQuery = queryOptions({
  queryKey: ["site-config"],
  meta: { isPublic: true },
  staleTime: Infinity,
  gcTime: Infinity,
  async queryFn(): Promise<SiteConfig> {
    const response = await fetch("/config.json").catch(() => {
      throw new ApiError(0);
    });
    if (!response.ok) throw await toApiError(response);
    return response.json();
  },
});

export function loadSiteConfig(): Promise<SiteConfig> {
  return queryClient.fetchQuery(siteConfigQuery);
}

/** Undefined until it has loaded: no page waits for it. */
export function useSiteConfig(): SiteConfig | undefined {
  return useQuery(siteConfigQuery).data;
}

export function useProductName(): string {
  return useSiteConfig()?.productName ?? DEFAULT_PRODUCT_NAME;
}
