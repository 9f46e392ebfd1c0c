import { type PaidTier, TIER_RULES, type Tier } from "#domain/billing/tiers.ts";
import { formatDollars } from "#domain/text/quantities.ts";

export type Plan = {
  tier: PaidTier;
  description: string;
  searchPriority: string;
  features: string[];
  isPopular?: boolean;
};

export function priceOf(tier: PaidTier): string {
  return formatDollars(TIER_RULES[tier].priceCents / 100);
}

function photosOf(tier: Tier): string {
  const { photosShown } = TIER_RULES[tier];
  return Number.isFinite(photosShown) ? `Up to ${photosShown}` : "Unlimited";
}

const IN_EVERY_PLAN = [
  "Property details",
  "Video tour URL",
  "Open home scheduling",
  "Interactive map",
  "Contact enquiry form",
  "View counter",
];

export const PLANS: Plan[] = [
  {
    tier: "basic",
    description: "Everything you need to sell your home",
    searchPriority: "Standard",
    features: [`${photosOf("basic")} photos`, "Basic badge", ...IN_EVERY_PLAN],
  },
  {
    tier: "gold",
    description: "Stand out and reach more buyers",
    searchPriority: "Featured",
    isPopular: true,
    features: [
      "Everything in Basic",
      `${photosOf("gold")} photos`,
      "Gold badge",
      "Featured search placement",
      "Priority over Basic listings",
      "3D virtual tour link",
      `Homepage highlight for ${TIER_RULES.gold.featuredDays} days`,
    ],
  },
  {
    tier: "platinum",
    description: "Be the first home that buyers see",
    searchPriority: "Top Position",
    features: [
      "Everything in Gold",
      `${photosOf("platinum")} photos`,
      "Platinum crown badge",
      "Top search position",
      "Homepage featured spot",
      `Extended featured period of ${TIER_RULES.platinum.featuredDays} days`,
    ],
  },
];

/** The rows of the comparison table. A boolean is a tick or a dash. */
export const COMPARISON: [feature: string, value: (plan: Plan) => string | boolean][] = [
  ["Photos", ({ tier }) => photosOf(tier)],
  ["Search priority", ({ searchPriority }) => searchPriority],
  ["Tier badge", ({ tier }) => TIER_RULES[tier].label],
  ...IN_EVERY_PLAN.map((feature): [string, () => boolean] => [feature, () => true]),
  ["3D virtual tour URL", ({ tier }) => TIER_RULES[tier].showsTour],
  [
    "Time on the homepage",
    ({ tier }) => TIER_RULES[tier].featuredDays > 0 && `${TIER_RULES[tier].featuredDays} days`,
  ],
];
