import { PAID_TIERS, type PaidTier } from "#domain/billing/tiers.ts";

export function upgradePath(listingId: string, tier?: PaidTier): string {
  return `/dashboard/property/${listingId}/upgrade${tier ? `?tier=${tier}` : ""}`;
}

export function chosenTier(params: URLSearchParams): PaidTier | undefined {
  return PAID_TIERS.find((tier) => tier === params.get("tier"));
}
