import { useQuery } from "@tanstack/react-query";
import { Crown, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { LIVE } from "#web/shared/member/member-queries.ts";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { ListingLine } from "./listing-line.tsx";
import { UpgradeForm } from "./upgrade-form.tsx";

export function UpgradeOffers({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    ...LIVE,
    queryKey: ["me", "upgrades", id],
    queryFn: () => api("GET /api/me/properties/{id}/upgrades", { params: { id } }),
  });
  if (hasStatus(error, 404))
    return <EmptyState icon={SearchX} title="Property not found or access denied" />;
  if (!data) {
    return error ? (
      <FailureState title="We could not load the upgrades" error={error} onRetry={refetch} />
    ) : (
      <Loading>Loading upgrades...</Loading>
    );
  }
  return (
    <>
      <Card className="flex p-4">
        <ListingLine listing={data.listing} />
      </Card>
      {data.offers.length > 0 ? (
        <UpgradeForm {...data} onRefused={refetch} />
      ) : (
        <EmptyState
          icon={Crown}
          title="This listing is already Platinum"
          description="There is no higher tier."
        />
      )}
    </>
  );
}
