import type { ReactNode } from "react";
import type { StaleState } from "#domain/listings/stale.ts";
import { listingPath } from "#domain/listings/text.ts";
import type { StaleHome } from "#domain/routes/links.ts";
import { Photo } from "#web/shared/listing/photo.tsx";
import { Badge, type BadgeTone } from "#web/ui/badge.tsx";
import { Button, LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";

const STATES: Record<StaleState, { label: string; tone: BadgeTone; action?: string }> = {
  waiting: { label: "Waiting for your answer", tone: "warning", action: "Yes, still for sale" },
  withdrawn: { label: "Withdrawn", tone: "neutral", action: "Relist" },
  confirmed: { label: "Confirmed for sale", tone: "green" },
  closed: { label: "Changed since our email", tone: "neutral" },
};

export function needsAnswer({ state }: StaleHome): boolean {
  return STATES[state].action !== undefined;
}

type Props = { home: StaleHome; isOnlyOne: boolean; busy: boolean; onConfirm: () => void };

export function StaleHomeRow({ home, isOnlyOne, busy, onConfirm }: Props): ReactNode {
  const { label, tone, action } = STATES[home.state];
  const isListed = home.state === "confirmed";
  const which = <span className="sr-only">: {home.title}</span>;
  return (
    <Card as="li" className="flex gap-4 p-4 max-sm:flex-col sm:items-center">
      <div className="flex min-w-0 flex-1 items-start gap-4">
        <Photo
          src={home.image}
          alt=""
          sizes="128px"
          className="aspect-3/2 w-20 shrink-0 rounded-base sm:w-32"
        />
        <div className="min-w-0">
          <h2 className="font-sans font-semibold text-base tracking-normal">{home.title}</h2>
          <p className="mb-2 text-muted text-sm">{home.address}</p>
          <Badge tone={tone}>{label}</Badge>
        </div>
      </div>
      {action ? (
        <Button variant={isOnlyOne ? "primary" : "secondary"} busy={busy} onClick={onConfirm}>
          {action}
          {which}
        </Button>
      ) : (
        <LinkButton variant="ghost" to={isListed ? listingPath(home.id) : "/dashboard/properties"}>
          {isListed ? "View listing" : "Open in dashboard"}
          {which}
        </LinkButton>
      )}
    </Card>
  );
}
