import { z } from "zod";
import { line, oneOf } from "#domain/fields.ts";
import { LIMITS } from "#domain/limits.ts";
import { ownListingSchema, publicListingSchema } from "#domain/listing.ts";
import { listingEditSchema, newListingSchema } from "#domain/listing-input.ts";
import { STATUSES } from "#domain/listing-options.ts";
import { sellerSchema } from "#domain/member.ts";
import { pageOf, pageQuery } from "#domain/paging.ts";
import type { RouteGroup } from "./route.ts";

const listingDetailSchema = publicListingSchema.extend({
  seller: sellerSchema.nullable(),
  views_count: z.number(),
});
export type ListingDetail = z.infer<typeof listingDetailSchema>;

export const listingRoutes = {
  "GET /api/properties/{id}": {
    summary: "Read a listing. With its owner's token, one that is hidden from buyers too",
    access: "public",
    function: "visitor",
    response: listingDetailSchema,
  },
  "POST /api/properties/{id}/views": {
    summary: "Count a view, unless the token is the owner's",
    access: "public",
    function: "visitor",
  },
  "GET /api/me/properties": {
    summary: "List your listings, newest first",
    access: "member",
    function: "member",
    query: pageQuery(50).extend({
      q: line("q", LIMITS.searchText).optional(),
      status: oneOf("status", STATUSES).optional(),
    }),
    response: pageOf(ownListingSchema),
  },
  "POST /api/me/properties": {
    summary: "Create a listing. A repeat with the same Idempotency-Key header gives the same one",
    access: "member",
    function: "member",
    body: newListingSchema,
    response: ownListingSchema,
    status: 201,
  },
  "GET /api/me/properties/{id}": {
    summary: "Read one of your listings",
    access: "member",
    function: "member",
    response: ownListingSchema,
  },
  "PUT /api/me/properties/{id}": {
    summary: "Edit a listing. An absent field is kept, null clears it, and a stale version is 409",
    access: "member",
    function: "member",
    body: listingEditSchema,
    response: ownListingSchema,
  },
  "DELETE /api/me/properties/{id}": {
    summary: "Delete a listing. Its enquiries stay",
    access: "member",
    function: "member",
  },
} as const satisfies RouteGroup;
