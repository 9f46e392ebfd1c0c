import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { EARLY_COVER_ID, INLINED_LISTING_ID } from "#domain/listings/page.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { api } from "#web/shared/api/api.ts";

const SERVED_TAGS = `#${INLINED_LISTING_ID}, #${EARLY_COVER_ID}, #structured-data, link[rel="canonical"], meta[property^="og:"]`;

function inlinedListing(id: string): ListingDetail | undefined {
  const json = document.getElementById(INLINED_LISTING_ID)?.textContent;
  const listing: ListingDetail | undefined = json ? JSON.parse(json) : undefined;
  return listing?.id === id ? listing : undefined;
}

/** The listing that came with the page, or else a fresh read, which shows an owner their draft. */
export function useListing(id: string): UseQueryResult<ListingDetail> {
  // These tags describe only the first page loaded. Left in, a phone would share the old link.
  useEffect(() => {
    if (!inlinedListing(id)) return;
    return () => {
      for (const tag of document.querySelectorAll(SERVED_TAGS)) tag.remove();
    };
  }, [id]);

  return useQuery({
    queryKey: ["listing", id],
    queryFn: ({ signal }) =>
      api("GET /api/properties/{id}", { params: { id }, withToken: true, signal }),
    initialData: () => inlinedListing(id),
    staleTime: () => (inlinedListing(id) ? Infinity : 0),
  });
}
