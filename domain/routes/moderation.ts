import { z } from "zod";
import { pageOf, pageQuery } from "#domain/input/paging.ts";
import {
  clearanceSchema,
  decisionSchema,
  dismissalSchema,
  newReportSchema,
  queueItemSchema,
  reviewedMemberSchema,
  reviewSchema,
} from "#domain/people/moderation.ts";
import type { RouteGroup } from "./route.ts";

const forAdmins = { access: "admin", function: "admin" } as const;

export const moderationRoutes = {
  "POST /api/properties/{id}/reports": {
    summary: "Report a listing to the administrators",
    access: "public",
    function: "visitor",
    body: newReportSchema,
    response: z.object({ id: z.string() }),
    status: 201,
  },
  "GET /api/admin/queue": {
    summary: "List the listings that have signals or open reports, riskiest first",
    ...forAdmins,
    query: pageQuery(50),
    response: pageOf(queueItemSchema),
  },
  "GET /api/admin/reports": {
    summary: "List the listings that have open reports, latest first",
    ...forAdmins,
    query: pageQuery(20),
    response: pageOf(reviewSchema),
  },
  "GET /api/admin/take-downs": {
    summary: "List the listings that are taken down, latest first",
    ...forAdmins,
    query: pageQuery(20),
    response: pageOf(reviewSchema),
  },
  "GET /api/admin/suspensions": {
    summary: "List the suspended members, latest first",
    ...forAdmins,
    query: pageQuery(20),
    response: pageOf(reviewedMemberSchema),
  },
  "GET /api/admin/properties/{id}": {
    summary: "Read a listing with its seller and open reports",
    ...forAdmins,
    response: reviewSchema,
  },
  "POST /api/admin/properties/{id}/clearances": {
    summary:
      "Clear a listing's signals for good, and end its hold. Both of two duplicates are fine",
    ...forAdmins,
    body: clearanceSchema,
    response: reviewSchema,
  },
  "POST /api/admin/properties/{id}/dismissals": {
    summary: "Dismiss a listing's reports, or those made up to a time",
    ...forAdmins,
    body: dismissalSchema,
    response: reviewSchema,
  },
  "PUT /api/admin/properties/{id}/take-down": {
    summary:
      "Take down a listing and its seller's others of that home, tell its seller why, and close its reports",
    ...forAdmins,
    body: decisionSchema,
    response: reviewSchema,
  },
  "DELETE /api/admin/properties/{id}/take-down": {
    summary: "Restore a listing",
    ...forAdmins,
    response: reviewSchema,
  },
  "PUT /api/admin/members/{id}/suspension": {
    summary: "Suspend a member, hide their listings and tell them why",
    ...forAdmins,
    body: decisionSchema,
    response: reviewedMemberSchema,
  },
  "DELETE /api/admin/members/{id}/suspension": {
    summary: "Reinstate a member",
    ...forAdmins,
    response: reviewedMemberSchema,
  },
} as const satisfies RouteGroup;
