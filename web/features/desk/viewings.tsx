import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { replyPath } from "#domain/sale/paths.ts";
import { isOver, mayOfferTimes, shortWhenOf } from "#domain/sale/viewings.ts";
import { api } from "#web/shared/api/api.ts";
import { TimeDialog } from "#web/shared/sale/time-dialog.tsx";
import { ViewingLine } from "#web/shared/sale/viewing-line.tsx";
import { Button } from "#web/ui/button.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { nameOf } from "./buyers.tsx";
import type { DeskProps } from "./desk-props.ts";
import { onDesk } from "./queries.ts";

function OfferedTimes({ listing: { id }, desk: { times } }: DeskProps): ReactNode {
  const withdraw = (timeId: string): Promise<void> =>
    onDesk(
      id,
      api("DELETE /api/me/properties/{id}/viewing-times/{timeId}", { params: { id, timeId } }),
    );
  return (
    <div>
      <h3 className="font-semibold">Times on offer</h3>
      <ul className="text-sm">
        {times.map((time) => (
          <li key={time.id} className="flex items-center justify-between gap-2">
            {shortWhenOf(time)}
            <TaskButton
              variant="ghost"
              size="icon"
              aria-label={`Stop offering ${shortWhenOf(time)}`}
              failure="That time was not removed"
              task={() => withdraw(time.id)}
            >
              <X aria-hidden />
            </TaskButton>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Viewings({ listing, desk }: DeskProps): ReactNode {
  const [isOffering, setOffering] = useState(false);
  const { id } = listing;
  const coming = desk.viewings.filter((viewing) => !isOver(viewing));
  const canOffer = mayOfferTimes(listing);
  const offer = (
    <Button variant="secondary" size="sm" onClick={() => setOffering(true)}>
      <Plus aria-hidden />
      Offer times
    </Button>
  );
  return (
    <Panel id="viewings" title="Viewings" action={canOffer && offer}>
      {coming.length > 0 && (
        <PanelList>
          {coming.map((viewing) => (
            <li key={viewing.id} className="flex flex-wrap items-center justify-between gap-x-4">
              <ViewingLine viewing={viewing} />
              <Link to={replyPath(viewing.conversation_id)} className="link min-w-0 py-1 text-sm">
                {nameOf(desk.buyers.find((buyer) => buyer.id === viewing.conversation_id))}
              </Link>
            </li>
          ))}
        </PanelList>
      )}
      {desk.times.length > 0 && <OfferedTimes listing={listing} desk={desk} />}
      <PanelNote>
        {canOffer
          ? "A buyer who has enquired can book a time that you offer, or an open home from your listing. Times are New Zealand's."
          : "This home is off the market, so it takes no viewings."}
      </PanelNote>
      <TimeDialog
        open={isOffering}
        onOpenChange={setOffering}
        title="Offer viewing times"
        description="Each goes to the first buyer who books it."
        asks={["minutes", "count"]}
        submitLabel="Offer"
        onSubmit={(times) =>
          onDesk(
            id,
            api("POST /api/me/properties/{id}/viewing-times", { params: { id }, body: { times } }),
          )
        }
      />
    </Panel>
  );
}
