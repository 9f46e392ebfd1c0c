import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import type { SellerConversation } from "#domain/sale/conversation.ts";
import { deskPath } from "#domain/sale/paths.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { queryClient } from "#web/shared/api/query-client.ts";
import { Button } from "#web/ui/button.tsx";
import { Panel, PanelNote } from "#web/ui/panel.tsx";
import { TaskButton } from "#web/ui/task-button.tsx";
import { TaskCheckbox } from "#web/ui/task-checkbox.tsx";
import type { SellerCalls } from "./calls.ts";
import { OfferDialog } from "./offer-dialog.tsx";

type Props = { conversation: SellerConversation; calls: SellerCalls };

export function OfferPanel({ conversation: { id, offer, property }, calls }: Props): ReactNode {
  const [isEditing, setEditing] = useState(false);

  /** Starts from the offer as it is now, since another tick may have been saved meanwhile. */
  async function tick(position: number, is_met: boolean): Promise<void> {
    const { offer: latest } = await queryClient.fetchQuery({ ...calls.query, staleTime: 0 });
    if (!latest) return;
    const conditions = latest.conditions.map((one, at) =>
      at === position ? { ...one, is_met } : one,
    );
    await calls.edit({ offer: { ...latest, conditions } });
  }

  return (
    <Panel id="offer" title="Offer">
      {offer && (
        <div>
          <p className="font-display font-semibold text-2xl">{formatDollars(offer.amount)}</p>
          {offer.conditions.map(({ name, due_on, is_met }, position) => (
            <TaskCheckbox
              key={position}
              label={`${name}: ${is_met ? "met" : `due ${formatNzDate(due_on)}`}`}
              checked={is_met}
              queue={`offer ${id}`}
              save={(isMet) => tick(position, isMet)}
            />
          ))}
          {offer.settles_on && (
            <p className="mt-1 text-sm">Settlement on {formatNzDate(offer.settles_on)}</p>
          )}
        </div>
      )}
      <div className="grid gap-3">
        {offer ? (
          <PanelNote>
            We email you three days before each date, and on the day.
            {property.listing?.status === "for_sale" && (
              <>
                {" "}
                Once both sides have signed, mark the home under contract on{" "}
                <Link to={deskPath(property.id)} className="link">
                  your desk
                </Link>
                .
              </>
            )}
            {(property.listing?.status ?? "sold") === "sold" &&
              " As the home has gone, we do so only for a buyer who is under contract or has bought."}
          </PanelNote>
        ) : (
          <PanelNote>
            An offer comes as a written agreement, outside this site. Record it here to be reminded
            of its dates, and have your lawyer read it before you sign.
          </PanelNote>
        )}
        <div className="flex gap-2 *:grow">
          <Button variant="secondary" onClick={() => setEditing(true)}>
            {offer ? "Edit offer" : "Record an offer"}
          </Button>
          {offer && (
            <TaskButton
              variant="danger"
              failure="The offer was not removed"
              question={{
                title: "Remove your record of this offer?",
                description: "Its reminders stop. The buyer is not told.",
                confirmLabel: "Remove",
              }}
              task={() => calls.edit({ offer: null })}
            >
              Remove
            </TaskButton>
          )}
        </div>
      </div>
      {isEditing && (
        <OfferDialog
          offer={offer}
          save={(typed) => calls.edit({ offer: typed })}
          onClose={() => setEditing(false)}
        />
      )}
    </Panel>
  );
}
