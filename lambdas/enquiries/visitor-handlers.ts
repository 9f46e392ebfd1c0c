import { ALLOWANCES } from "#domain/limits.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import type { Handler } from "#lambdas/api/handler.ts";
import { countOne } from "#lambdas/listings/stats.ts";
import { requirePublicListing } from "#lambdas/listings/store.ts";
import { owe } from "#lambdas/mail/owed.ts";
import { spendAllowance, visitorId } from "#lambdas/platform/http/allowance.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { enquiryMailer } from "./notice.ts";
import { enquiries, enquiryKey, enquiryMailId, type StoredEnquiry } from "./store.ts";

export const sendEnquiry: Handler<"POST /api/properties/{id}/enquiries"> = async ({
  params,
  body,
  viewerAddress,
}) => {
  const listing = await requirePublicListing(params.id);
  if (listing.status === "sold")
    throw new Problem(409, "This property has been sold, so it no longer takes enquiries.");
  await spendAllowance(ALLOWANCES.enquiries, viewerAddress);

  const { name, email, phone = null, message } = body;
  const now = new Date().toISOString();
  const id = derivedId("enquiry", listing.id, name, email, phone, message, nzDay(now));
  // A robot gets the usual answer, so that it learns nothing.
  if (body.leave_blank) return { id };

  const enquiry: StoredEnquiry = {
    id,
    property_id: listing.id,
    property: { id: listing.id, title: listing.title, user_id: listing.user_id },
    name,
    email,
    phone,
    message,
    status: "unread",
    created_at: now,
    owed_mail: [{ ...owe(enquiryMailId(id)), sender: visitorId(viewerAddress, listing.user_id) }],
  };
  if (await enquiries.create(enquiry)) {
    recordMetric("EnquiriesReceived");
    // The enquiry is safe now. The mail job sends a notice that fails here.
    for (const step of await Promise.allSettled([
      enquiryMailer.send(enquiryKey(listing.user_id, id)),
      countOne(listing.id, "enquiries"),
    ])) {
      if (step.status === "rejected")
        logger.warn("A step after an enquiry failed", loggable(step.reason));
    }
  }
  return { id };
};
