import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { conversationPath } from "#domain/sale/paths.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { PagedList } from "#web/shared/member/paged-list.tsx";
import { ViewingLine } from "#web/shared/sale/viewing-line.tsx";
import { Badge } from "#web/ui/badge.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { useBuyerConversations } from "./use-buyer-conversations.ts";

const ROW = "relative text-sm hover:bg-ground";
const WHOLE_ROW = "after:absolute after:inset-0";

export function YourViewings(): ReactNode {
  const viewings = useBuyerConversations()
    .items.flatMap((line) => line.viewings.map((viewing) => ({ ...line, viewing })))
    .sort((a, b) => a.viewing.start_time.localeCompare(b.viewing.start_time));
  if (viewings.length === 0) return null;
  return (
    <Panel title="Your viewings">
      <PanelList>
        {viewings.map(({ token, property, viewing }) => (
          <li key={viewing.id} className={ROW}>
            <ViewingLine viewing={viewing} />
            <Link to={conversationPath(token)} className={`mt-1 block ${WHOLE_ROW}`}>
              {property.listing?.address ?? property.title}
            </Link>
          </li>
        ))}
      </PanelList>
    </Panel>
  );
}

export function YourConversations(): ReactNode {
  const list = useBuyerConversations();
  const title = "Your conversations";
  if (list.query.isSuccess && !list.query.hasNextPage && list.items.length === 0) {
    return (
      <Panel title={title}>
        <PanelNote>
          Enquire about a home, and the seller's replies and your viewings will appear here.
        </PanelNote>
      </Panel>
    );
  }
  return (
    <div>
      <PagedList list={list} noun="conversations" empty={null}>
        <Panel title={title}>
          <PanelList>
            {list.items.map(({ token, property, latest_message: latest, unread }) => (
              <li key={token} className={`flex items-center gap-3 ${ROW}`}>
                <Photo
                  src={property.listing?.image}
                  alt=""
                  sizes="80px"
                  className="aspect-3/2 w-20 shrink-0 rounded-base"
                />
                <div className="min-w-0 flex-1">
                  <h3 className="line-clamp-2 font-semibold text-base">
                    <Link to={conversationPath(token)} className={WHOLE_ROW}>
                      {property.title}
                    </Link>
                  </h3>
                  <p className="truncate text-muted">
                    {latest?.from === "buyer" && "You: "}
                    {latest?.message}
                  </p>
                  {unread > 0 && <Badge tone="accent">{unread} unread</Badge>}
                </div>
              </li>
            ))}
          </PanelList>
        </Panel>
      </PagedList>
    </div>
  );
}
