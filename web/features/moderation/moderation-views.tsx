import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { Button } from "#web/ui/button.tsx";
import { ConversationReports } from "./conversation-reports.tsx";
import { Decisions } from "./decisions.tsx";
import { Figures } from "./figures.tsx";
import { FindListing } from "./find-listing.tsx";
import { Letters } from "./letters.tsx";
import { NewestListings, Queue, ReportedListings, TakenDownListings } from "./listing-lists.tsx";
import { Members, SuspendedMembers } from "./member-lists.tsx";

const VIEWS = [
  { name: "queue", label: "Queue", View: Queue },
  { name: "reports", label: "Reports", View: ReportedListings },
  { name: "conversations", label: "Conversations", View: ConversationReports },
  { name: "newest", label: "Newest", View: NewestListings },
  { name: "find", label: "Find", View: FindListing },
  { name: "taken-down", label: "Taken down", View: TakenDownListings },
  { name: "members", label: "Members", View: Members },
  { name: "suspended", label: "Suspended", View: SuspendedMembers },
  { name: "letters", label: "Letters", View: Letters },
  { name: "decisions", label: "Decisions", View: Decisions },
  { name: "figures", label: "Figures", View: Figures },
] as const;

export function ModerationViews(): ReactNode {
  const [params, setParams] = useSearchParams();
  const shown = VIEWS.find(({ name }) => name === params.get("view")) ?? VIEWS[0];
  return (
    <>
      <fieldset aria-label="Show" className="mb-4 flex flex-wrap gap-y-1 border-b pb-3 sm:gap-1">
        {VIEWS.map(({ name, label }) => (
          <Button
            key={name}
            variant={name === shown.name ? "primary" : "ghost"}
            size="sm"
            aria-pressed={name === shown.name}
            onClick={() => setParams({ view: name }, { replace: `${params}` === `view=${name}` })}
          >
            {label}
          </Button>
        ))}
      </fieldset>
      <shown.View />
    </>
  );
}
