import { z } from "zod";
import { oneOf } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { ListingCard } from "#domain/listings/listing.ts";
import { PRICE_ORDER_MESSAGE, pricesAreInOrder, SORTS } from "#domain/search/filters.ts";
import { searchFiltersSchema } from "#domain/search/filters-schema.ts";
import { toSearchParams } from "#domain/search/url.ts";
import { searchListings } from "#lambdas/search/search.ts";
import { toSummary } from "./summary.ts";
import type { Tool } from "./tool.ts";

const filter = searchFiltersSchema.shape;

const input = z
  .strictObject({
    suburb: filter.suburb.describe("Any of these suburbs"),
    city: filter.city.describe("Any of these cities or towns"),
    district: filter.district.describe("Any of these informal areas"),
    regions: filter.regions.describe("Any of these regions"),
    region: filter.region.describe("One region that every home must be in"),
    anyPlace: filter.anyPlace.describe(
      "Makes suburb, city, district and regions alternatives. Otherwise a home must be in each",
    ),
    minPrice: filter.minPrice.describe("In dollars"),
    maxPrice: filter.maxPrice.describe("In dollars"),
    includeUnpriced: filter.includeUnpriced.describe("Lets homes with no price past a price limit"),
    beds: filter.beds.describe("At least this many bedrooms"),
    baths: filter.baths.describe("At least this many bathrooms"),
    propertyType: filter.propertyType,
    excludePropertyType: filter.excludePropertyType,
    tenure: filter.tenure,
    excludeTenure: filter.excludeTenure.describe("Homes whose tenure is not stated still pass"),
    openThisWeekend: filter.openThisWeekend,
    q: filter.q.describe("Words that must all be in the listing's text, such as pool. Use few"),
    sort: oneOf("sort", SORTS).optional(),
  })
  .refine(pricesAreInOrder, PRICE_ORDER_MESSAGE);

export type SearchInput = z.output<typeof input>;

export type SearchResult = {
  total: number;
  shown_as_cards: ReturnType<typeof toSummary>[];
  left_out_for_having_no_price: number;
  did_you_mean: string | null;
};

/** A search lets through a price guide that only touches its limit. It gets a card as a last resort. */
function bestCards(found: ListingCard[], search: SearchInput): ListingCard[] {
  const { minPrice = 0, maxPrice = Infinity } = search;
  const within = found.filter(
    ({ price_guide: guide }) => !guide || (guide.min < maxPrice && guide.max > minPrice),
  );
  return (within.length > 0 ? within : found).slice(0, LIMITS.chatCards);
}

export const searchListingsTool: Tool<SearchInput, SearchResult> = {
  description:
    "Searches the homes for sale. The visitor is shown the first few as cards. It cannot exclude a place or a word: say so, rather than imply that it did.",
  activity: "Searching the listings",
  input,
  async run(given, { showDemoData }) {
    const search = { ...given, showDemoData };
    const page = await searchListings({ ...search, limit: 2 * LIMITS.chatCards });
    const items = bestCards(page.items, given);
    const total = page.total ?? items.length;
    return {
      result: {
        total,
        shown_as_cards: items.map(toSummary),
        left_out_for_having_no_price: page.unpriced_count,
        did_you_mean: page.did_you_mean?.name ?? null,
      },
      matches: items.length > 0 ? { items, total, path: `/?${toSearchParams(search)}` } : undefined,
    };
  },
};
