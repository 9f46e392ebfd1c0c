import { clsx } from "clsx";
import { Check, Crown } from "lucide-react";
import type { ReactNode } from "react";
import { type PaidTier, TIER_RULES } from "#domain/billing/tiers.ts";
import { LIMITS } from "#domain/limits.ts";
import { Badge } from "#web/ui/badge.tsx";
import { LinkButton } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { PLANS, priceOf } from "./plans.ts";

/** `pathFor` says where choosing a tier leads. */
export function PlanCards({ pathFor }: { pathFor: (tier: PaidTier) => string }): ReactNode {
  return (
    <section aria-labelledby="plans" className="page max-w-6xl! py-14 lg:py-20">
      <h2 id="plans" className="text-center text-3xl sm:text-4xl">
        Choose Your Plan
      </h2>
      <p className="mt-3 text-center text-muted">
        One payment for each listing, in New Zealand dollars. No subscription and no commission.
      </p>
      <ul className="mx-auto mt-12 grid max-w-md gap-8 lg:mt-16 lg:max-w-none lg:grid-cols-3">
        {PLANS.map(({ tier, description, features, isPopular }) => (
          <Card
            as="li"
            key={tier}
            className={clsx(
              "relative flex flex-col p-6 lg:p-8",
              isPopular && "border-bush-700 shadow-raised ring-1 ring-bush-700 lg:scale-105",
            )}
          >
            {isPopular && (
              <Badge
                tone="accent"
                className="absolute -top-3 left-1/2 -translate-x-1/2 px-4 tracking-wider"
              >
                POPULAR
              </Badge>
            )}
            <h3 className="flex items-center gap-2 font-semibold text-lg">
              {TIER_RULES[tier].label}
              {tier === "platinum" && <Crown aria-hidden className="size-5 text-gold-800" />}
            </h3>
            <p className="mt-2 text-muted">
              <span className="font-display font-semibold text-5xl text-ink">{priceOf(tier)}</span>
              /listing
            </p>
            <p className="mt-2 text-muted text-sm">{description}</p>
            <ul className="my-6 grid gap-2.5 border-t pt-6 text-sm">
              {features.map((feature) => (
                <li key={feature} className="flex gap-2.5">
                  <Check aria-hidden className="mt-0.5 size-4 shrink-0 text-bush-600" />
                  {feature}
                </li>
              ))}
            </ul>
            <LinkButton
              to={pathFor(tier)}
              size="lg"
              variant={isPopular ? "primary" : "secondary"}
              className="mt-auto"
            >
              Choose {TIER_RULES[tier].label}
            </LinkButton>
          </Card>
        ))}
      </ul>
      <p className="mx-auto mt-12 max-w-2xl text-center text-muted text-sm">
        Every listing starts at the free level, which shows {TIER_RULES.free.photosShown} photos and
        ranks below paid listings. Upgrade whenever you like, and pay only the difference. Homes
        take turns on the home page when its spots are full. Platinum shows every photo you add, and
        a listing holds {LIMITS.photos}.
      </p>
    </section>
  );
}
