import { CLOSING_EVENT_ID, comingEvents } from "#domain/listings/events.ts";
import type { PropertyType } from "#domain/listings/options.ts";
import { addressOf } from "#domain/listings/text.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";

const SCHEMA_TYPES: Record<PropertyType, string> = {
  house: "SingleFamilyResidence",
  apartment: "Apartment",
  townhouse: "House",
  unit: "Apartment",
  lifestyle: "SingleFamilyResidence",
  section: "Place",
  land: "Place",
};

function place(listing: ListingDetail): object {
  const { lat, lng, floor_sqm } = listing;
  const type = SCHEMA_TYPES[listing.property_type];
  const isPinned = lat !== null && lng !== null && !listing.location_approximate;
  return {
    "@type": type,
    name: addressOf(listing),
    address: {
      "@type": "PostalAddress",
      streetAddress: `${listing.address_line1}, ${listing.suburb}`,
      addressLocality: listing.city,
      addressRegion: listing.region ?? undefined,
      postalCode: listing.postcode ?? undefined,
      addressCountry: "NZ",
    },
    ...(isPinned && { geo: { "@type": "GeoCoordinates", latitude: lat, longitude: lng } }),
    ...(type !== "Place" && {
      numberOfBedrooms: listing.beds ?? undefined,
      // Schema.org counts rooms here, so a half bathroom is one.
      numberOfBathroomsTotal: listing.baths === null ? undefined : Math.ceil(listing.baths),
      yearBuilt: listing.year_built ?? undefined,
      floorSize: floor_sqm
        ? { "@type": "QuantitativeValue", value: floor_sqm, unitCode: "MTK" }
        : undefined,
    }),
    event: comingEvents(listing)
      .filter(({ id }) => id !== CLOSING_EVENT_ID)
      .map(({ name, start, end }) => ({ "@type": "Event", name, startDate: start, endDate: end })),
  };
}

function availability({ status }: ListingDetail): string {
  if (status === "sold") return "SoldOut";
  return status === "under_contract" ? "LimitedAvailability" : "InStock";
}

/** The listing in schema.org's vocabulary. */
export function structuredData(
  listing: ListingDetail,
  page: { url: string; image: string; description: string },
): object {
  return {
    "@context": "https://schema.org",
    "@type": "RealEstateListing",
    name: listing.title,
    ...page,
    datePosted: listing.listed_at ?? listing.created_at,
    dateModified: listing.updated_at,
    about: place(listing),
    offers: {
      "@type": "Offer",
      availability: `https://schema.org/${availability(listing)}`,
      ...(listing.price !== null && { price: listing.price, priceCurrency: "NZD" }),
    },
  };
}
