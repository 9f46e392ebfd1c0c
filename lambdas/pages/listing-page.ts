import { isPublic } from "#domain/listings/views.ts";
import { listingRoutes } from "#domain/routes/listings.ts";
import { SECOND_MS } from "#domain/time/duration.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { listingDetail } from "#lambdas/listings/detail.ts";
import { findListing } from "#lambdas/listings/store.ts";
import { busy } from "#lambdas/platform/http/problem.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { withEarlyCover } from "./cover.ts";
import { tag, titleTag, withHead } from "./head.ts";
import { SITE_IS_INDEXED } from "./indexing.ts";
import { listingTags } from "./listing-tags.ts";
import { readShell } from "./shell.ts";

type Head = { status: number; tags: string[]; cover?: string };

/** The tab is blank until the page arrives, so a slow read of the table is given up early. */
const READ_WITHIN_MS = 5 * SECOND_MS;
const NO_INDEX = tag("meta", { name: "robots", content: "noindex" });
const name = environment.PRODUCT_NAME;

async function headFor(id: string): Promise<Head> {
  const [listing, url] = await Promise.all([findListing(id), siteUrl()]);
  // A page load carries no token, so even the owner gets this 404. The app then starts and asks the
  // API with the owner's token.
  if (!listing || !isPublic(listing))
    return { status: 404, tags: [titleTag(`Property not found | ${name}`), NO_INDEX] };
  // Parsing with the API's schema strips any field that the API would not show.
  const { response } = listingRoutes["GET /api/properties/{id}"];
  const tags = listingTags(response.parse(await listingDetail(listing)), { url, name });
  return {
    status: 200,
    tags: SITE_IS_INDEXED && !listing.is_demo ? tags : [NO_INDEX, ...tags],
    // Any other status has a banner above the gallery, so the cover would jump.
    cover: listing.status === "for_sale" ? listing.images[0] : undefined,
  };
}

function inTime(head: Promise<Head>): Promise<Head> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(busy()), READ_WITHIN_MS);
    head.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Serves the app with a 503, so that a person can retry and a crawler comes back later. */
function unavailable(error: unknown): Head {
  logger.warn("Could not read a listing for its page", loggable(error));
  recordMetric("ServerErrors");
  return { status: 503, tags: [titleTag(name)] };
}

export const getListingPage: Handler<"GET /property/{id}"> = async ({ params }) => {
  const [shell, { status, tags, cover }] = await Promise.all([
    readShell(),
    inTime(headFor(params.id)).catch(unavailable),
  ]);
  const body = withEarlyCover(withHead(shell, tags), cover);
  // "no-store" would keep the page out of the browser's back-forward cache.
  return { status, body, headers: { "cache-control": "no-cache" } };
};
