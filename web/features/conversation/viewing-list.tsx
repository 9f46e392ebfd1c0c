import type { ReactNode } from "react";
import { otherSide, type Side } from "#domain/sale/options.ts";
import { isOver, type Viewing, whenOf } from "#domain/sale/viewings.ts";
import { ViewingLine } from "#web/shared/sale/viewing-line.tsx";
import { PanelList } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import type { SideCalls } from "./calls.ts";

type ViewingListProps = {
  side: Side;
  viewings: Viewing[];
  calls: SideCalls;
  /** Buttons that stand before the one that cancels. */
  actions?: (viewing: Viewing) => ReactNode;
};

export function ViewingList({ side, viewings, calls, actions }: ViewingListProps): ReactNode {
  if (viewings.length === 0) return null;
  return (
    <PanelList>
      {viewings.map((viewing) => {
        const unasking = side === "buyer" ? "Withdraw request" : "Decline request";
        const label = viewing.kind === "request" ? unasking : "Cancel viewing";
        return (
          <li key={viewing.id}>
            <ViewingLine viewing={viewing} />
            {!isOver(viewing) && (
              <div className="mt-3 flex flex-wrap gap-2">
                {actions?.(viewing)}
                <TaskButton
                  variant="secondary"
                  size="sm"
                  failure="That was not cancelled"
                  question={{
                    title: `${label}?`,
                    description: `${whenOf(viewing)}. We will tell the ${otherSide(side)}.`,
                    confirmLabel: label,
                    cancelLabel: "Keep it",
                  }}
                  task={() => calls.cancelViewing(viewing.id)}
                >
                  {label}
                </TaskButton>
              </div>
            )}
          </li>
        );
      })}
    </PanelList>
  );
}
