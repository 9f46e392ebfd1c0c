import { publicAgencyHandlers } from "#lambdas/agencies/visitor-handlers.ts";
import { logBrowserError } from "#lambdas/api/browser-errors.ts";
import { getHealth } from "#lambdas/api/health.ts";
import { httpFunction } from "#lambdas/api/http-function.ts";
import { countView, getListing } from "#lambdas/listings/visitor-handlers.ts";
import { marketHandlers } from "#lambdas/market/handlers.ts";
import { getAgencyPage, getAgentPage } from "#lambdas/pages/agency-pages.ts";
import { getRobots, getSitemap } from "#lambdas/pages/crawlers.ts";
import { getListingPage } from "#lambdas/pages/listing-page.ts";
import { openListing } from "#lambdas/pages/opening.ts";
import { getSuburbPage } from "#lambdas/pages/suburb-page.ts";
import { getSurroundings } from "#lambdas/pages/surroundings.ts";
import { getAddresses } from "#lambdas/places/address-handlers.ts";
import { getLocation, getPlaceSuggestions } from "#lambdas/places/handlers.ts";
import { lazily } from "#lambdas/platform/runtime/lazily.ts";
import { getSavedHomeCards } from "#lambdas/saved-homes/cards.ts";
import { searchHandlers } from "#lambdas/search/handlers.ts";

// Few requests need these, so a cold start does not load them.
const calendar = () => import("#lambdas/pages/calendar.ts");
const enquiries = () => import("#lambdas/enquiries/visitor-handlers.ts");
const reports = () => import("#lambdas/moderation/report.ts");
const template = () => import("#lambdas/imports/template.ts");

export const handler = httpFunction("visitor", {
  "GET /api/addresses": getAddresses,
  "POST /api/browser-errors": logBrowserError,
  "GET /api/gazetteer/location": getLocation,
  "GET /api/gazetteer/suggestions": getPlaceSuggestions,
  "GET /api/health": getHealth,
  "GET /api/import-template": lazily(template, "getImportTemplate"),
  "GET /api/properties/{id}": getListing,
  "POST /api/properties/{id}/enquiries": lazily(enquiries, "sendEnquiry"),
  "POST /api/properties/{id}/openings": openListing,
  "POST /api/properties/{id}/reports": lazily(reports, "reportListing"),
  "POST /api/properties/{id}/views": countView,
  "POST /api/saved-homes": getSavedHomeCards,
  "GET /api/surroundings": getSurroundings,
  ...publicAgencyHandlers,
  ...searchHandlers,
  ...marketHandlers,
  "GET /api/properties/{id}/calendar": lazily(calendar, "getCalendar"),
  "GET /property/{id}": getListingPage,
  "GET /suburb/{id}": getSuburbPage,
  "GET /agency/{id}": getAgencyPage,
  "GET /agent/{id}": getAgentPage,
  "GET /robots.txt": getRobots,
  "GET /sitemap.xml": getSitemap,
});
