import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { listingPath, localityOf } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { useSavedHomes } from "#web/shared/saved-homes/saved-homes.ts";
import { LinkButton } from "#web/ui/button.tsx";
import { Panel, PanelList, PanelNote } from "#web/ui/panel.tsx";
import { HomeNote } from "./home-note.tsx";
import { useSavedCards } from "./use-saved-cards.ts";

const SHOWN = 5;

/** The homes that a member saved last, with their notes. */
export function SavedHomesPanel(): ReactNode {
  const { savedHomes, isKnown, error } = useSavedHomes();
  const latest = savedHomes.slice(0, SHOWN);
  const cards = useSavedCards(latest).data;
  const action = (
    <LinkButton to={latest.length > 0 ? "/saved" : "/"} variant="secondary" size="sm">
      {latest.length > 0 ? "View All" : "Browse homes"}
    </LinkButton>
  );
  return (
    <Panel title="Saved homes" action={action}>
      {error && <PanelNote>{error.message}</PanelNote>}
      {isKnown && latest.length === 0 && (
        <PanelNote>Press the heart on any home to keep it here, with your own notes.</PanelNote>
      )}
      {latest.length > 0 && (
        <PanelList>
          {latest.map(({ id, title }) => {
            const card = cards?.get(id);
            return (
              <li key={id} className="grid grid-cols-1 gap-2">
                <div className="flex items-center gap-3 text-sm">
                  <Photo
                    src={card?.images[0]}
                    alt=""
                    sizes="80px"
                    className="aspect-3/2 w-20 shrink-0 rounded-base"
                  />
                  <div className="min-w-0">
                    <h3 className="line-clamp-2 font-semibold text-base">
                      <Link to={listingPath(id)} className="hover:underline">
                        {card?.title || title || "A saved home"}
                      </Link>
                    </h3>
                    <p className="text-muted">
                      {card === null && "No longer listed"}
                      {card &&
                        `${localityOf(card)} · ${card.status === "sold" ? "Sold" : priceLabel(card)}`}
                    </p>
                  </div>
                </div>
                <HomeNote id={id} title={card?.title ?? title} />
              </li>
            );
          })}
        </PanelList>
      )}
    </Panel>
  );
}
