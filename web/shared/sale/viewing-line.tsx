import type { ReactNode } from "react";
import { isOver, shortWhenOf, type Viewing } from "#domain/sale/viewings.ts";
import { Badge } from "#web/ui/badge.tsx";

const KINDS: Record<Viewing["kind"], string> = {
  private: "Booked",
  open_home: "Open home",
  request: "Asked for",
};

export function ViewingLine({ viewing }: { viewing: Viewing }): ReactNode {
  const tone = viewing.kind === "request" ? "warning" : "green";
  return (
    <p className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium text-sm">
      {isOver(viewing) ? <Badge>Past</Badge> : <Badge tone={tone}>{KINDS[viewing.kind]}</Badge>}
      <time dateTime={viewing.start_time}>{shortWhenOf(viewing)}</time>
    </p>
  );
}
