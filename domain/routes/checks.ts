import { z } from "zod";
import { pageOf, pageQuery } from "#domain/input/paging.ts";
import { agencyDetailsSchema } from "#domain/people/member.ts";
import { reviewedMemberSchema } from "#domain/people/moderation.ts";
import { addressCheckSchema, letterCodeSchema, letterSchema } from "#domain/trust/letters.ts";
import type { RouteGroup } from "./route.ts";

const forSellers = { access: "member", function: "member", response: addressCheckSchema } as const;
const forAdmins = { access: "admin", function: "admin" } as const;

export const checkRoutes = {
  "GET /api/me/properties/{id}/address-check": {
    summary: "See how far the check of a listing's address has got",
    ...forSellers,
  },
  "POST /api/me/properties/{id}/address-check": {
    summary: "Ask for a letter with a code to be posted to a listing's address",
    ...forSellers,
  },
  "PUT /api/me/properties/{id}/address-check": {
    summary: "Enter the code from the letter",
    ...forSellers,
    body: letterCodeSchema,
  },
  "GET /api/admin/letters": {
    summary: "List the letters to print and post, latest first",
    ...forAdmins,
    query: pageQuery(50),
    response: pageOf(letterSchema),
  },
  "POST /api/admin/letters/{id}/postings": {
    summary: "Record that a letter has been posted",
    ...forAdmins,
  },
  "PUT /api/admin/members/{id}/licence-check": {
    summary: "Record that you found an agent's licence number in the public register",
    ...forAdmins,
    body: z.object({ license_number: agencyDetailsSchema.shape.license_number }),
    response: reviewedMemberSchema,
  },
  "DELETE /api/admin/members/{id}/licence-check": {
    summary: "Withdraw the check of an agent's licence",
    ...forAdmins,
    response: reviewedMemberSchema,
  },
} as const satisfies RouteGroup;
