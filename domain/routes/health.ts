import { z } from "zod";
import type { RouteGroup } from "./route.ts";

export const healthRoutes = {
  "GET /api/health": {
    summary: "Check that the API can reach its table, and learn the build's commit",
    access: "public",
    function: "visitor",
    answersHead: true,
    response: z.object({ status: z.literal("ok"), commit: z.string() }),
  },
} as const satisfies RouteGroup;
