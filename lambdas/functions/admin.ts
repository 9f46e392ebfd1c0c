import { requireSecondFactor } from "#lambdas/accounts/second-factor.ts";
import { httpFunction } from "#lambdas/api/http-function.ts";
import { recordLicence, withdrawLicence } from "#lambdas/checks/licences.ts";
import { listLetters, markLetterPosted } from "#lambdas/checks/post-letters.ts";
import { getFigures, listDecisions, listNewest } from "#lambdas/console/activity.ts";
import {
  findMembers,
  getMember,
  listMemberListings,
  listMemberMails,
  listMemberOrders,
} from "#lambdas/console/members.ts";
import { clearListing, dismissReports } from "#lambdas/moderation/clearances.ts";
import {
  closeConversationReport,
  listConversationReports,
} from "#lambdas/moderation/conversations.ts";
import { listQueue } from "#lambdas/moderation/queue.ts";
import { getReview, listReported, listTakenDown } from "#lambdas/moderation/reviews.ts";
import { listSuspended, reinstateMember, suspendMember } from "#lambdas/moderation/suspensions.ts";
import { restoreListing, takeDownListing } from "#lambdas/moderation/take-downs.ts";

export const handler = httpFunction(
  "admin",
  {
    "GET /api/admin/queue": listQueue,
    "GET /api/admin/reports": listReported,
    "GET /api/admin/conversation-reports": listConversationReports,
    "DELETE /api/admin/conversation-reports/{id}": closeConversationReport,
    "GET /api/admin/take-downs": listTakenDown,
    "GET /api/admin/suspensions": listSuspended,
    "GET /api/admin/newest": listNewest,
    "GET /api/admin/decisions": listDecisions,
    "GET /api/admin/figures": getFigures,
    "GET /api/admin/letters": listLetters,
    "POST /api/admin/letters/{id}/postings": markLetterPosted,
    "GET /api/admin/properties/{id}": getReview,
    "POST /api/admin/properties/{id}/clearances": clearListing,
    "POST /api/admin/properties/{id}/dismissals": dismissReports,
    "PUT /api/admin/properties/{id}/take-down": takeDownListing,
    "DELETE /api/admin/properties/{id}/take-down": restoreListing,
    "GET /api/admin/members": findMembers,
    "GET /api/admin/members/{id}": getMember,
    "GET /api/admin/members/{id}/properties": listMemberListings,
    "GET /api/admin/members/{id}/orders": listMemberOrders,
    "GET /api/admin/members/{id}/mails": listMemberMails,
    "PUT /api/admin/members/{id}/licence-check": recordLicence,
    "DELETE /api/admin/members/{id}/licence-check": withdrawLicence,
    "PUT /api/admin/members/{id}/suspension": suspendMember,
    "DELETE /api/admin/members/{id}/suspension": reinstateMember,
  },
  requireSecondFactor,
);
