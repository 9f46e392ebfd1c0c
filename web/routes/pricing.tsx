import type { ReactNode } from "react";
import { ComparisonTable } from "#web/features/pricing/comparison-table.tsx";
import { ClosingBanner, PricingHero, Reasons } from "#web/features/pricing/pitch.tsx";
import { PlanCards } from "#web/features/pricing/plan-cards.tsx";
import { useSession } from "#web/shared/session/session.ts";
import { usePageTitle } from "#web/shared/site/page-title.ts";

export function PricingPage(): ReactNode {
  const { user } = useSession();
  usePageTitle("Pricing");
  return (
    <>
      <PricingHero />
      <PlanCards pathFor={(tier) => (user ? `/dashboard/upgrade?tier=${tier}` : "/auth")} />
      <Reasons />
      <ComparisonTable />
      <ClosingBanner to={user ? "/dashboard/property/new" : "/auth"} />
    </>
  );
}
