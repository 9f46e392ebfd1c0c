import { useMutation } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import type { Offer } from "#domain/billing/ledger.ts";
import { formatCents } from "#domain/billing/receipt.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { api } from "#web/shared/api/api.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { toast } from "#web/ui/toast.tsx";
import { OfferCard } from "./offer-card.tsx";
import { chosenTier } from "./paths.ts";

type Props = {
  listing: Listing;
  offers: Offer[];
  unavailable: string | null;
  /** Called when a checkout is refused, which may mean that the offers are out of date. */
  onRefused: () => void;
};

export function UpgradeForm({ listing, offers, unavailable, onRefused }: Props): ReactNode {
  const [params] = useSearchParams();
  const [wanted, setWanted] = useState(chosenTier(params) ?? "gold");
  const chosen = offers.find(({ tier }) => tier === wanted) ?? offers[0];
  // The tier on show stays chosen if a refund puts a lower one back on offer.
  if (chosen && chosen.tier !== wanted) setWanted(chosen.tier);
  const checkout = useMutation({
    mutationFn: ({ tier, amount_cents }: Offer) =>
      api("POST /api/me/checkouts", {
        body: { property_id: listing.id, tier, quoted_cents: amount_cents },
      }),
    onSuccess: ({ url }) => location.assign(url),
    onError: ({ message }) => {
      toast.error("We could not start the checkout", message);
      onRefused();
    },
  });
  const notice =
    unavailable ??
    (params.has("cancelled") && "Checkout was cancelled. You have not been charged.");
  if (!chosen) return null;

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        checkout.mutate(chosen);
      }}
    >
      {notice && (
        <p role="status" className="mt-4 rounded-base bg-gold-50 p-4 text-gold-800 text-sm">
          {notice}
        </p>
      )}
      <fieldset className="mt-4 grid min-w-0 gap-4 lg:auto-cols-fr lg:grid-flow-col">
        <legend className="sr-only">Tier</legend>
        {offers.map((offer) => (
          <OfferCard
            key={offer.tier}
            listing={listing}
            offer={offer}
            isChosen={offer === chosen}
            onChoose={() => setWanted(offer.tier)}
          />
        ))}
      </fieldset>
      <Card className="mt-4 flex gap-4 p-5 max-sm:flex-col sm:items-center sm:justify-between">
        <div>
          <p className="font-semibold text-lg">To pay: {formatCents(chosen.amount_cents)} NZD</p>
          <p className="text-muted text-sm">
            One payment by card, through Stripe. It does not renew.
          </p>
        </div>
        <Button type="submit" size="lg" busy={checkout.isPending} disabled={unavailable !== null}>
          {!checkout.isPending && <Lock aria-hidden />}
          Continue to payment
        </Button>
      </Card>
      <p className="mt-4 max-w-3xl text-muted text-sm">
        Rank lasts as long as the listing is for sale, with the newest first within each tier. Days
        on the home page start when you pay, and homes take turns there when its spots are full.
      </p>
    </form>
  );
}
