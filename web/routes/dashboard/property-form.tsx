import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useNavigate, useParams } from "react-router-dom";
import type { OwnListing } from "#domain/listings/listing.ts";
import { PropertyForm } from "#web/features/property-form/property-form.tsx";
import type { JustListed } from "#web/features/upgrade/upgrade-prompt.tsx";
import { api } from "#web/shared/api/api.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { HiddenNotice } from "#web/shared/member/hidden-notice.tsx";
import { profileQuery } from "#web/shared/member/member-queries.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { toast } from "#web/ui/toast.tsx";

const DASHBOARD = "/dashboard";

const BACK = (
  <LinkButton to={DASHBOARD} variant="secondary">
    <ArrowLeft aria-hidden />
    Back to Dashboard
  </LinkButton>
);

function Form({ listing }: { listing: OwnListing | null }): ReactNode {
  const profile = useQuery(profileQuery).data;
  const navigate = useNavigate();
  const leave = (state?: JustListed): void => void navigate(DASHBOARD, { state });
  return (
    profile && (
      <PropertyForm
        key={`${profile.id} ${listing?.id}`}
        profile={profile}
        listing={listing}
        onSaved={({ id }) => leave(listing?.listed_at ? undefined : { justListed: id })}
        onCancel={() => leave()}
      />
    )
  );
}

export function NewPropertyPage(): ReactNode {
  return (
    <DashboardPage
      title="Add New Property"
      description="A title and an address are enough to start. Your typing is kept as you go."
      actions={BACK}
    >
      <Form listing={null} />
    </DashboardPage>
  );
}

export function EditPropertyPage(): ReactNode {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  // The listing is fetched once per visit. The form itself deals with later changes.
  const { data, error, refetch } = useQuery({
    queryKey: ["me", "property-to-edit", id],
    queryFn: () => api("GET /api/me/properties/{id}", { params: { id } }),
    gcTime: 0,
    staleTime: "static",
  });
  const isMissing = hasStatus(error, 404);
  useEffect(() => {
    if (!isMissing) return;
    toast.error("Property not found or access denied");
    navigate(DASHBOARD, { replace: true });
  }, [isMissing, navigate]);

  return (
    <DashboardPage
      title="Edit Property"
      description="Nothing changes for buyers until you save."
      actions={BACK}
    >
      {data && <HiddenNotice listing={data} className="mb-4" />}
      {data?.address_checked_at && (
        <p className="mb-4 rounded-base bg-bush-50 p-3 text-sm">
          This home's address has been checked. Changing the address ends the check.
        </p>
      )}
      {data ? (
        <Form listing={data} />
      ) : error && !isMissing ? (
        <FailureState title="We could not load this property" error={error} onRetry={refetch} />
      ) : (
        <Loading>Loading property...</Loading>
      )}
    </DashboardPage>
  );
}
