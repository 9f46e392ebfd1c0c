import { z } from "zod";
import { line, oneOf } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import type { RouteGroup } from "./route.ts";

const KINDS = ["suburb", "town"] as const;
const position = z.object({ region: z.string(), lat: z.number(), lng: z.number() });

function placeName(label: string) {
  return line(label, LIMITS.placeName).default("");
}

export const gazetteerRoutes = {
  "GET /api/gazetteer/suggestions": {
    summary:
      "Suggest suburbs and towns from the start of a name, whether or not they have listings",
    access: "public",
    function: "visitor",
    query: z.object({ q: placeName("q"), kind: oneOf("kind", KINDS).optional() }),
    response: z.object({
      items: z.array(position.extend({ kind: z.enum(KINDS), name: z.string(), city: z.string() })),
    }),
  },
  "GET /api/gazetteer/location": {
    summary: "Find the region and the middle of a suburb, or else of its town",
    access: "public",
    function: "visitor",
    query: z.object({
      suburb: placeName("suburb"),
      city: placeName("city"),
      region: placeName("region"),
    }),
    response: z.object({ location: position.extend({ precision: z.enum(KINDS) }).nullable() }),
  },
} as const satisfies RouteGroup;
