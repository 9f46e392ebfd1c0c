import { httpFunction } from "#lambdas/api/http-function.ts";
import { linkHandlers } from "#lambdas/sale/link-handlers.ts";

/** A buyer's link books viewings and reads private documents, which the visitors' function may not. */
export const handler = httpFunction("conversations", linkHandlers);
