import { sendEnquiry } from "#lambdas/enquiries/visitor-handlers.ts";
import { countView, getListing } from "#lambdas/listings/visitor-handlers.ts";
import { getHealth } from "#lambdas/platform/health.ts";
import { httpFunction } from "#lambdas/platform/http-function.ts";
import { searchHandlers } from "#lambdas/search/handlers.ts";

export const handler = httpFunction("visitor", {
  "GET /api/health": getHealth,
  "GET /api/properties/{id}": getListing,
  "POST /api/properties/{id}/enquiries": sendEnquiry,
  "POST /api/properties/{id}/views": countView,
  ...searchHandlers,
});
