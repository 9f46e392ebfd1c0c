import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { errorMessage } from "#web/shared/api/api-error.ts";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { MODERATION_KEY } from "./queries.ts";
import { ReviewCard } from "./review-card.tsx";
import { SearchForm, useSearchText } from "./search-form.tsx";

function listingIdIn(text: string): string {
  return /\/property\/([\w-]+)/.exec(text)?.[1] ?? text;
}

/** For a listing that nobody has reported on the site. */
export function FindListing(): ReactNode {
  const id = listingIdIn(useSearchText());
  const { data, error, isLoading, refetch } = useQuery({
    ...LIVE,
    queryKey: [MODERATION_KEY, "listing", id],
    queryFn: () => api("GET /api/admin/properties/{id}", { params: { id } }),
    enabled: id !== "",
  });
  return (
    <>
      <SearchForm
        label="Listing link or ID"
        action="Look up"
        error={
          error ? errorMessage(error, "We could not look it up. Please try again.") : undefined
        }
        busy={isLoading}
        onRepeat={() => id && refetch()}
      />
      {data && !error && (
        <ul>
          <ReviewCard review={data} />
        </ul>
      )}
    </>
  );
}
