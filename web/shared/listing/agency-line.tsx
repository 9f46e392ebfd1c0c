import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Agency } from "#domain/listings/listing.ts";
import { licenceWords } from "#domain/trust/check-words.ts";

/** New Zealand law requires this wherever an agent's listing is advertised. */
export function AgencyLine({
  agency,
  className,
}: {
  agency: Agency;
  className?: string;
}): ReactNode {
  return (
    <span className={clsx("block text-muted text-xs", className)}>
      {agency.company && <span className="font-medium">{agency.company} · </span>}
      {licenceWords(Boolean(agency.checked_at))}
    </span>
  );
}
