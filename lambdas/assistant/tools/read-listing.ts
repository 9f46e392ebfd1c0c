import { z } from "zod";
import { requiredLine } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { comingEvents, eventWhen } from "#domain/listings/events.ts";
import { sellerLines } from "#domain/listings/text.ts";
import { isPublic } from "#domain/listings/views.ts";
import { estimatePrice } from "#domain/prices/repayments.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { listingDetail } from "#lambdas/listings/detail.ts";
import { findListing, listingNotFound } from "#lambdas/listings/store.ts";
import { toSummary } from "./summary.ts";
import type { Tool } from "./tool.ts";

function toFacts(listing: ListingDetail) {
  const { status, sale_method, tenure, rateable_value, annual_rates, annual_levy } = listing;
  return {
    ...toSummary(listing),
    status,
    sale_method,
    tenure,
    rateable_value,
    annual_rates,
    annual_levy,
    // An unticked box means only that the seller did not say.
    new_build: listing.new_build || null,
    pets_allowed: listing.pets_allowed || null,
    price_for_repayments: estimatePrice(listing),
    seller: sellerLines(listing).join(", "),
    // In New Zealand time already, which a model would get wrong.
    coming_events: comingEvents(listing).map((event) => ({
      name: event.name,
      when: eventWhen(event),
    })),
    nearby_schools_not_zones: listing.nearby_schools.map(({ name, type, distance }) => ({
      name,
      type,
      km: Number(distance.toFixed(1)),
    })),
    written_by_seller: { description: listing.description, features: listing.highlights },
  };
}

export type ListingFacts = ReturnType<typeof toFacts>;

export const readListingTool: Tool<{ id: string }, ListingFacts> = {
  description:
    "Reads one listing, with its open homes and nearby schools. Null means that it does not say.",
  activity: "Reading the listing",
  input: z.strictObject({ id: requiredLine("id", LIMITS.externalId) }),
  async run({ id }) {
    const listing = await findListing(id);
    if (!listing || !isPublic(listing)) throw listingNotFound();
    return { result: toFacts(await listingDetail(listing)) };
  },
};
