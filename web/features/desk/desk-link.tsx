import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { deskPath } from "#domain/sale/paths.ts";
import { LinkButton } from "#web/ui/button.tsx";

export function DeskLink({ listingId }: { listingId: string }): ReactNode {
  return (
    <LinkButton to={deskPath(listingId)} size="sm">
      <ClipboardList aria-hidden />
      Seller's desk
    </LinkButton>
  );
}
