import { z } from "zod";
import { line } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { STALE_STATES } from "#domain/listings/stale.ts";
import { alertSettingsSchema } from "#domain/saved/searches.ts";
import type { RouteGroup } from "./route.ts";

const LINK = { access: "public", function: "links" } as const;

const staleHomeSchema = z.object({
  id: z.string(),
  title: z.string(),
  address: z.string(),
  image: z.string().nullable(),
  state: z.enum(STALE_STATES),
});
export type StaleHome = z.infer<typeof staleHomeSchema>;

const staleHomesSchema = z.object({ items: z.array(staleHomeSchema) });

/** The token in an e-mail's link stands in for a sign-in. No GET changes anything. */
export const linkRoutes = {
  "GET /api/unsubscribe/{token}": {
    ...LINK,
    summary: "Send a browser on to the unsubscribe page",
    produces: "text/plain",
    status: 303,
  },
  "POST /api/unsubscribe/{token}": {
    ...LINK,
    summary: "Turn a member's alerts off, as RFC 8058 asks. Any body is ignored",
    response: alertSettingsSchema,
  },
  "DELETE /api/unsubscribe/{token}": {
    ...LINK,
    summary: "Turn a member's alerts on again",
    response: alertSettingsSchema,
  },
  "GET /api/still-for-sale/{token}": {
    ...LINK,
    summary: "List the homes that a seller was asked about",
    response: staleHomesSchema,
  },
  "POST /api/still-for-sale/{token}": {
    ...LINK,
    summary: "Confirm or relist those homes, or just the one named",
    query: z.object({ home: line("home", LIMITS.listingId).optional() }),
    response: staleHomesSchema,
  },
} as const satisfies RouteGroup;
