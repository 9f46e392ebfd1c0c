import { openUnsubscribePage, resubscribe, unsubscribe } from "#lambdas/alerts/unsubscribe.ts";
import { httpFunction } from "#lambdas/api/http-function.ts";
import { confirmStaleHomes, listStaleHomes } from "#lambdas/stale-homes/handlers.ts";

/** Links in e-mails write members' items and listings, which the visitors' function may not. */
export const handler = httpFunction("links", {
  "GET /api/still-for-sale/{token}": listStaleHomes,
  "POST /api/still-for-sale/{token}": confirmStaleHomes,
  "GET /api/unsubscribe/{token}": openUnsubscribePage,
  "POST /api/unsubscribe/{token}": unsubscribe,
  "DELETE /api/unsubscribe/{token}": resubscribe,
});
