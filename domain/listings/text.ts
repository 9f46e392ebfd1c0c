import { LIMITS } from "#domain/limits.ts";
import { placeKey } from "#domain/places/place.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { DAY_MS } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { licenceWords } from "#domain/trust/check-words.ts";
import type { Listing } from "./listing.ts";
import type { SaleMethod } from "./options.ts";

/** "Ponsonby, Auckland". A town that is its own suburb is named once, however each is spelt. */
export function localityOf({ suburb, city }: Pick<Listing, "suburb" | "city">): string {
  return placeKey(suburb) === placeKey(city) ? suburb : `${suburb}, ${city}`;
}

/** "12 Rata Street, Ponsonby, Auckland". */
export function addressOf(listing: Pick<Listing, "address_line1" | "suburb" | "city">): string {
  const { address_line1: street, suburb } = listing;
  return street === suburb ? localityOf(listing) : `${street}, ${localityOf(listing)}`;
}

/** The title of an imported home that has none of its own. It follows the address. */
export function addressTitle(listing: Pick<Listing, "address_line1" | "suburb">): string {
  return `${listing.address_line1}, ${listing.suburb}`.slice(0, LIMITS.title);
}

export function listingPath(id: string): string {
  return `/property/${encodeURIComponent(id)}`;
}

const CLOSINGS: Partial<Record<SaleMethod, string>> = {
  auction: "Auction",
  tender: "Tender closes",
  deadline: "Deadline sale closes",
};

/** What happens at `closes_at`. */
export function closingLabel({ sale_method }: Pick<Listing, "sale_method">): string {
  return (sale_method && CLOSINGS[sale_method]) ?? "Offers close";
}

/** Counted in New Zealand's calendar days, wherever the reader is. */
export function daysListed(listedAt: string, now = new Date()): string {
  const days = (Date.parse(nzDay(now)) - Date.parse(nzDay(listedAt))) / DAY_MS;
  if (days <= 0) return "Listed today";
  return `Listed ${days} ${days === 1 ? "day" : "days"} ago`;
}

/** Who is selling, name first. By law an agent's advertising names the agency and the Act. */
export function sellerLines({
  seller,
  agency,
}: Pick<ListingDetail, "seller" | "agency">): string[] {
  const licence = seller?.account_type === "real_estate_agent" ? seller : agency;
  const lines = licence
    ? [
        licence.company ?? "Real estate agent",
        licenceWords(Boolean(seller ? seller.licence_checked_at : agency?.checked_at)),
        licence.license_number && `Licence no. ${licence.license_number}`,
      ]
    : ["Private seller"];
  return [...new Set([seller?.full_name, ...lines])].flatMap((line) => line || []);
}
