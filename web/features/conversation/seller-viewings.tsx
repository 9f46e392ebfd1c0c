import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import type { SellerConversation } from "#domain/sale/conversation.ts";
import { deskPath } from "#domain/sale/paths.ts";
import { isOver } from "#domain/sale/viewings.ts";
import { TimeDialog } from "#web/shared/sale/time-dialog.tsx";
import { Button } from "#web/ui/button.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import type { SellerCalls } from "./calls.ts";
import { ViewingList } from "./viewing-list.tsx";

type Props = { conversation: SellerConversation; calls: SellerCalls };

export function SellerViewings({ conversation, calls }: Props): ReactNode {
  const [isBooking, setBooking] = useState(false);
  const { viewings, takes_viewings, is_confirmed, property } = conversation;
  const label = viewings.some((one) => one.kind === "private" && !isOver(one))
    ? "Move the viewing"
    : "Book a viewing";
  return (
    <Panel id="viewings" title="Viewings">
      <ViewingList
        side="seller"
        viewings={viewings}
        calls={calls}
        actions={({ kind, start_time }) =>
          kind === "request" && (
            <TaskButton size="sm" failure="Not booked" task={() => calls.book({ start_time })}>
              Agree
            </TaskButton>
          )
        }
      />
      {takes_viewings ? (
        <div className="grid gap-3">
          {property.listing?.status === "sold" ? (
            <PanelNote>Book their inspection before settlement here.</PanelNote>
          ) : (
            <PanelNote>
              The buyer can book any time that you offer on{" "}
              <Link to={deskPath(property.id)} className="link">
                your desk
              </Link>
              , or ask for another.
            </PanelNote>
          )}
          {is_confirmed && (
            <Button variant="secondary" onClick={() => setBooking(true)}>
              {label}
            </Button>
          )}
        </div>
      ) : (
        <PanelNote>Viewings cannot be booked.</PanelNote>
      )}
      <TimeDialog
        open={isBooking}
        onOpenChange={setBooking}
        title={label}
        description="We email a calendar entry to you both."
        asks={["minutes"]}
        submitLabel="Book"
        onSubmit={([time]) => calls.book(time)}
      />
    </Panel>
  );
}
