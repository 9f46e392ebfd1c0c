import { z } from "zod";
import { oneOf, typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { RouteGroup } from "./route.ts";

function count(label: string) {
  return typedNumber(label, { min: 0, max: LIMITS.listingsPerMember, whole: true, example: "20" });
}

export const demoRoutes = {
  "GET /api/me/demo-data": {
    summary: "Count the demo listings that loading them would take from another member",
    access: "member",
    function: "member",
    response: z.object({ owned_by_others: z.number() }),
  },
  "POST /api/me/demo-data": {
    summary:
      "Load the demo listings afresh and become their owner. In production, administrators only",
    access: "member",
    function: "member",
    query: z.object({
      /** Also gives one listing invented buyers, a viewing and a pack. `npm start` asks for this. */
      include: oneOf("include", ["sale"]).optional(),
    }),
    response: z.object({ total: z.number() }),
  },
  "POST /api/me/demo-images": {
    summary:
      "Give your demo listings their illustrations: all, or `limit` of them after the first `from`",
    access: "member",
    function: "member",
    query: z.object({ from: count("from").default(0), limit: count("limit").optional() }),
    response: z.object({ total: z.number(), updated: z.number() }),
  },
} as const satisfies RouteGroup;
