import { clsx } from "clsx";
import { Check } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Offer } from "#domain/billing/ledger.ts";
import { TIER_RULES } from "#domain/billing/tiers.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { gainsOf } from "./gains.ts";

type Props = { listing: Listing; offer: Offer; isChosen: boolean; onChoose: () => void };

export function OfferCard({ listing, offer, isChosen, onChoose }: Props): ReactNode {
  const { label, priceCents } = TIER_RULES[offer.tier];
  const detailsId = useId();
  const credit = priceCents - offer.amount_cents;
  return (
    <div
      className={clsx(
        "relative rounded-base border bg-surface p-5 shadow-card transition-colors",
        isChosen ? "border-bush-700 ring-1 ring-bush-700" : "hover:border-edge",
      )}
    >
      <label className="flex cursor-pointer items-center gap-3 after:absolute after:inset-0">
        <input
          type="radio"
          name="tier"
          checked={isChosen}
          onChange={onChoose}
          aria-describedby={detailsId}
          className="relative z-10 size-5 cursor-pointer accent-bush-700"
        />
        <span className="font-semibold text-lg">{label}</span>{" "}
        <span className="ml-auto font-display font-semibold text-3xl">
          {formatDollars(offer.amount_cents / 100)}
        </span>
      </label>
      <div id={detailsId} className="text-sm">
        {credit > 0 && (
          <p className="text-right text-muted">
            {formatDollars(priceCents / 100)} less {formatDollars(credit / 100)} for what you have
          </p>
        )}
        <ul className="mt-4 grid gap-2.5 border-t pt-4">
          {gainsOf(listing, offer.tier).map((gain) => (
            <li key={gain} className="flex gap-2.5">
              <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-bush-600" />
              {gain}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
