import { CircleArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Listing } from "#domain/listings/listing.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { canUpgrade } from "./gains.ts";
import { upgradePath } from "./paths.ts";

export function UpgradeButton({ listing }: { listing: Listing }): ReactNode {
  return (
    canUpgrade(listing) && (
      <LinkButton to={upgradePath(listing.id)} size="sm">
        <CircleArrowUp aria-hidden />
        Upgrade
      </LinkButton>
    )
  );
}
