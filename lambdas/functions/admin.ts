import { httpFunction } from "#lambdas/api/http-function.ts";
import { dismissReports, restoreListing, takeDownListing } from "#lambdas/moderation/decisions.ts";
import { getReview, listReported, listTakenDown } from "#lambdas/moderation/reviews.ts";
import { listSuspended, reinstateMember, suspendMember } from "#lambdas/moderation/suspensions.ts";

export const handler = httpFunction("admin", {
  "GET /api/admin/reports": listReported,
  "GET /api/admin/take-downs": listTakenDown,
  "GET /api/admin/suspensions": listSuspended,
  "GET /api/admin/properties/{id}": getReview,
  "POST /api/admin/properties/{id}/dismissals": dismissReports,
  "PUT /api/admin/properties/{id}/take-down": takeDownListing,
  "DELETE /api/admin/properties/{id}/take-down": restoreListing,
  "PUT /api/admin/members/{id}/suspension": suspendMember,
  "DELETE /api/admin/members/{id}/suspension": reinstateMember,
});
