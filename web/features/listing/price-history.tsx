import type { ReactNode } from "react";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { formatNzDate } from "#domain/time/nz-time.ts";
import { Section } from "#web/ui/section.tsx";

function change(price: number, before: number | undefined): string {
  if (before === undefined) return "Advertised";
  return `${price < before ? "Reduced" : "Raised"} by ${formatDollars(Math.abs(price - before))}`;
}

export function PriceHistory({ listing }: { listing: ListingDetail }): ReactNode {
  const history = listing.price_history;
  if (history.length === 0) return null;
  const steps = history.map((step, i) => ({
    ...step,
    what: change(step.price, history[i - 1]?.price),
  }));
  return (
    <Section title="Price History">
      <ol aria-label="Advertised prices, newest first" className="-my-3 divide-y">
        {steps.reverse().map(({ at, price, what }) => (
          <li key={`${at} ${price}`} className="flex items-center justify-between gap-4 py-3">
            <span>
              <span className="block font-medium">{what}</span>{" "}
              <time dateTime={at} className="block text-muted text-sm">
                {formatNzDate(at)}
              </time>
            </span>{" "}
            <span className="font-semibold tabular-nums">{formatDollars(price)}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
