import type { Enquiry } from "#domain/people/enquiry.ts";
import { addressOfMember } from "#lambdas/accounts/store.ts";
import { compose } from "#lambdas/mail/compose.ts";
import { Mailer } from "#lambdas/mail/mailer.ts";
import type { Message } from "#lambdas/mail/store.ts";
import { queueStep } from "#lambdas/platform/jobs/queue.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { enquiries } from "./store.ts";

function noticeOf(
  { property, name, email, phone, message }: Enquiry,
  to: string,
  site: string,
): Message {
  return {
    to,
    reply_to: email,
    subject: `New enquiry: ${property.title}`,
    ...compose([
      { heading: `${name} asked about your listing` },
      { link: property.title, url: `${site}/property/${property.id}` },
      { quote: message },
      {
        facts: [
          ["Name", name],
          ["Email", email],
          ["Phone", phone ?? "Not given"],
        ],
      },
      { text: "Reply to this email to answer them directly." },
      { button: "See all your enquiries", url: `${site}/dashboard/enquiries` },
    ]),
  };
}

export const enquiryMailer = new Mailer(enquiries, async (enquiry) => {
  const to = await addressOfMember(enquiry.property.user_id);
  return to === null ? null : noticeOf(enquiry, to, await siteUrl());
});

/** Until it is migrated, an enquiry of schema version 1 that owes its e-mail waits in this queue. */
export const sendMissedNotices = queueStep("enquiry-notices", (key) => enquiryMailer.send(key));
