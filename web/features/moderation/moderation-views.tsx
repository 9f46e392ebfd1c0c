import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { Button } from "#web/ui/button.tsx";
import { FindListing } from "./find-listing.tsx";
import { ReportedListings, SuspendedMembers, TakenDownListings } from "./lists.tsx";

const VIEWS = [
  { name: "reports", label: "Reports", View: ReportedListings },
  { name: "taken-down", label: "Taken down", View: TakenDownListings },
  { name: "suspended", label: "Suspended", View: SuspendedMembers },
  { name: "find", label: "Find", View: FindListing },
] as const;

export function ModerationViews(): ReactNode {
  const [params, setParams] = useSearchParams();
  const shown = VIEWS.find(({ name }) => name === params.get("view")) ?? VIEWS[0];
  return (
    <>
      <fieldset aria-label="Show" className="mb-4 flex flex-wrap sm:gap-1">
        {VIEWS.map(({ name, label }) => (
          <Button
            key={name}
            variant={name === shown.name ? "primary" : "ghost"}
            size="sm"
            aria-pressed={name === shown.name}
            onClick={() => setParams({ view: name }, { replace: true })}
          >
            {label}
          </Button>
        ))}
      </fieldset>
      <shown.View />
    </>
  );
}
