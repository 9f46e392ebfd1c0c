import { z } from "zod";
import { enquirySchema, newEnquirySchema } from "#domain/enquiry.ts";
import { pageOf, pageQuery } from "#domain/paging.ts";
import type { RouteGroup } from "./route.ts";

export const enquiryRoutes = {
  "POST /api/properties/{id}/enquiries": {
    summary: "Send the seller an enquiry. Repeats on one day count as one",
    access: "public",
    function: "visitor",
    body: newEnquirySchema,
    response: z.object({ id: z.string() }),
    status: 201,
  },
  "GET /api/me/enquiries": {
    summary: "List the enquiries on your listings, newest first",
    access: "member",
    function: "member",
    query: pageQuery(50),
    response: pageOf(enquirySchema),
  },
} as const satisfies RouteGroup;
