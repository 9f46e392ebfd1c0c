import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";

/** The reason is not part of a listing's page, so it is read from the seller's own copy. */
export function WhyHidden({ id }: { id: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ["me", "why-hidden", id],
    queryFn: () => api("GET /api/me/properties/{id}", { params: { id } }),
  });
  return <span className="mt-1 block whitespace-pre-line text-sm">{data?.moderation?.reason}</span>;
}
