import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, Pencil, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { hasStatus } from "#web/shared/api/api-error.ts";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { HiddenNotice } from "#web/shared/member/hidden-notice.tsx";
import { StatusBadge } from "#web/shared/member/own-listing-facts.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { FailureState } from "#web/ui/failure-state.tsx";
import { JumpLinks } from "#web/ui/jump-links.tsx";
import { Loading } from "#web/ui/spinner.tsx";
import { Buyers } from "./buyers.tsx";
import { Checklist } from "./checklist.tsx";
import type { DeskProps } from "./desk-props.ts";
import { Disclosures } from "./disclosures.tsx";
import { Documents } from "./documents.tsx";
import { FloorPlans } from "./floor-plans.tsx";
import { deskQuery } from "./queries.ts";
import { StatusButtons } from "./status-buttons.tsx";
import { Viewings } from "./viewings.tsx";

const PARTS = {
  viewings: "Viewings",
  pack: "Pack",
  questions: "Questions",
  checklist: "Checklist",
};

function Desk(props: DeskProps): ReactNode {
  const { listing } = props;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Card className="flex flex-wrap items-center justify-between gap-3 p-4 sm:px-5">
        <div className="min-w-0">
          <Link to={listingPath(listing.id)} className="font-semibold hover:underline">
            {listing.title}
          </Link>
          <p className="flex flex-wrap items-center gap-x-2 text-muted text-sm">
            <span className="min-w-0">{addressOf(listing)}</span>
            <StatusBadge listing={listing} />
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          <LinkButton to={`/dashboard/property/${listing.id}/edit`} variant="secondary" size="sm">
            <Pencil aria-hidden />
            Edit
          </LinkButton>
          <StatusButtons {...props} />
        </div>
      </Card>
      <HiddenNotice listing={listing} />
      <JumpLinks parts={PARTS} />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-4">
          <Buyers {...props} />
          <Viewings {...props} />
          <Documents {...props} />
          <Disclosures {...props} />
          <FloorPlans {...props} />
        </div>
        <Checklist {...props} />
      </div>
    </div>
  );
}

export function DeskPage(): ReactNode {
  const { id = "" } = useParams();
  const { data, error, refetch } = useQuery(deskQuery(id));
  return (
    <DashboardPage
      title="Seller's desk"
      description="Your buyers, viewings and documents, from preparing to settlement."
      actions={
        <LinkButton to="/dashboard/properties" variant="secondary">
          <ArrowLeft aria-hidden />
          My Properties
        </LinkButton>
      }
    >
      {hasStatus(error, 404) ? (
        <EmptyState icon={SearchX} title="Property not found or access denied" />
      ) : data ? (
        <Desk key={id} {...data} />
      ) : error ? (
        <FailureState title="We could not load this desk" error={error} onRetry={refetch} />
      ) : (
        <Loading>Loading desk...</Loading>
      )}
    </DashboardPage>
  );
}
