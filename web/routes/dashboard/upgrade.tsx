import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import { ListingPicker } from "#web/features/upgrade/listing-picker.tsx";
import { chosenTier } from "#web/features/upgrade/paths.ts";
import { UpgradeOffers } from "#web/features/upgrade/upgrade-offers.tsx";
import { DashboardPage } from "#web/shared/member/dashboard-page.tsx";
import { LinkButton } from "#web/ui/button.tsx";

export function PickListingPage(): ReactNode {
  const tier = chosenTier(useSearchParams()[0]);
  return (
    <DashboardPage
      title={tier ? `Upgrade to ${TIER_RULES[tier].label}` : "Upgrade a Listing"}
      description="Which listing is it for?"
    >
      <ListingPicker tier={tier} />
    </DashboardPage>
  );
}

export function UpgradePage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <DashboardPage
      title="Upgrade Your Listing"
      description="Going up again later costs only the difference."
      actions={
        <LinkButton to="/dashboard/properties" variant="secondary">
          <ArrowLeft aria-hidden />
          Back to My Properties
        </LinkButton>
      }
    >
      <UpgradeOffers key={id} id={id} />
    </DashboardPage>
  );
}
