import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "#web/ui/button.tsx";
import { EmptyState } from "#web/ui/empty-state.tsx";

export function AddPropertyButton(): ReactNode {
  return (
    <LinkButton to="/dashboard/property/new">
      <Plus aria-hidden />
      Add Property
    </LinkButton>
  );
}

export function NoProperties(): ReactNode {
  return (
    <EmptyState
      title="No properties yet"
      description="Create your first property listing to get started"
    >
      <AddPropertyButton />
    </EmptyState>
  );
}
