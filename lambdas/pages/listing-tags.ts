import { optionLabel } from "#domain/listings/options.ts";
import { INLINED_LISTING_ID } from "#domain/listings/page.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { priceLabel } from "#domain/prices/price.ts";
import type { ListingDetail } from "#domain/routes/listings.ts";
import { coverPreload } from "./cover.ts";
import { dataBlock, tag, titleTag } from "./head.ts";
import { structuredData } from "./structured-data.ts";

type Site = { url: string; name: string };

const SUMMARY_CHARACTERS = 200;

/** "$850,000 · 3 bedroom house · 12 Rata Street, Ponsonby, Auckland. Sunny and…" */
function summary(listing: ListingDetail): string {
  const { status, beds, property_type, description } = listing;
  const kind = property_type === "lifestyle" ? "lifestyle property" : property_type;
  const facts = [
    status === "for_sale" ? priceLabel(listing) : optionLabel(status),
    beds ? `${beds} bedroom ${kind}` : optionLabel(kind),
    addressOf(listing),
  ].join(" · ");
  const characters = [...`${facts}. ${description ?? ""}`.replace(/\s+/g, " ").trim()];
  if (characters.length <= SUMMARY_CHARACTERS) return characters.join("");
  return `${characters.slice(0, SUMMARY_CHARACTERS - 1).join("")}…`;
}

/** Link previews cannot draw an SVG. */
function shareImage(cover: string | undefined, site: Site): string {
  const image = new URL(cover ?? "/share.png", site.url);
  return /\.svg$/i.test(image.pathname) ? `${site.url}/share.png` : image.href;
}

/** What crawlers, link previews and the web app read from a listing page's head. */
export function listingTags(listing: ListingDetail, site: Site): string[] {
  const [cover] = listing.images;
  const url = site.url + listingPath(listing.id);
  const description = summary(listing);
  const image = shareImage(cover, site);
  const openGraph = {
    type: "website",
    site_name: site.name,
    locale: "en_NZ",
    title: listing.title,
    description,
    url,
    image,
  };
  return [
    titleTag(`${listing.title} | ${site.name}`),
    tag("meta", { name: "description", content: description }),
    tag("link", { rel: "canonical", href: url }),
    ...(cover ? [coverPreload(cover)] : []),
    ...Object.entries(openGraph).map(([key, content]) =>
      tag("meta", { property: `og:${key}`, content }),
    ),
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
    dataBlock(
      "application/ld+json",
      "structured-data",
      structuredData(listing, { url, image, description }),
    ),
    dataBlock("application/json", INLINED_LISTING_ID, listing),
  ];
}
