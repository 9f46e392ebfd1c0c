import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { DeskBuyer } from "#domain/sale/desk.ts";
import { deadlinesOf } from "#domain/sale/offer.ts";
import { BUYER_STAGES } from "#domain/sale/options.ts";
import { replyPath } from "#domain/sale/paths.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import type { DeskProps } from "./desk-props.ts";

export function nameOf(buyer: DeskBuyer | undefined): string {
  return buyer?.contact?.name ?? "A buyer";
}

function Buyer({ buyer }: { buyer: DeskBuyer }): ReactNode {
  const { id, stage, unread, latest_message: latest, note, offer } = buyer;
  const [next] = offer && stage !== "not_proceeding" ? deadlinesOf(offer) : [];
  return (
    <li className="relative grid grid-cols-1 gap-1 text-sm hover:bg-ground">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 className="min-w-0 font-semibold text-base">
          <Link to={replyPath(id)} className="after:absolute after:inset-0">
            {nameOf(buyer)}
          </Link>
        </h3>
        <Badge tone={stage === "enquired" || stage === "not_proceeding" ? "neutral" : "green"}>
          {BUYER_STAGES[stage]}
        </Badge>
        {unread > 0 && <Badge tone="accent">{unread} unread</Badge>}
      </div>
      {offer && (
        <p className="font-medium">
          Offer of {formatDollars(offer.amount)}
          {next && ` · ${next.name} due ${formatNzDate(next.day)}`}
        </p>
      )}
      {note && <p className="line-clamp-2">Your note: {note}</p>}
      {latest && (
        <p className="truncate text-muted">
          {latest.from === "seller" && "You: "}
          {latest.message}
        </p>
      )}
    </li>
  );
}

export function Buyers({ desk: { buyers, has_more_buyers } }: DeskProps): ReactNode {
  return (
    <Panel id="buyers" title="Buyers">
      {buyers.length === 0 ? (
        <PanelNote>Each buyer who enquires will appear here.</PanelNote>
      ) : (
        <PanelList>
          {buyers.map((buyer) => (
            <Buyer key={buyer.id} buyer={buyer} />
          ))}
        </PanelList>
      )}
      {has_more_buyers && <PanelNote>Earlier buyers are on the Enquiries page.</PanelNote>}
    </Panel>
  );
}
