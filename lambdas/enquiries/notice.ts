import type { Enquiry } from "#domain/people/enquiry.ts";
import { accountKey, accounts } from "#lambdas/accounts/store.ts";
import { compose } from "#lambdas/mail/compose.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import type { Message } from "#lambdas/mail/ses.ts";
import { queueStep } from "#lambdas/platform/jobs/queue.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { enquiries, enquiryKey, NOTICE_QUEUE } from "./store.ts";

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

/** Puts the seller's e-mail in the outbox, then records that on the enquiry. Safe to repeat. */
export async function notifySeller(enquiry: Enquiry): Promise<void> {
  const sellerId = enquiry.property.user_id;
  const seller = await accounts.get(accountKey(sellerId));
  if (seller)
    await sendMail(`enquiry-${enquiry.id}`, noticeOf(enquiry, seller.email, await siteUrl()));
  await enquiries.update(enquiryKey(sellerId, enquiry.id), (current) =>
    current?.notice_due_at ? { ...current, notice_due_at: null } : current,
  );
}

export const sendMissedNotices = queueStep(NOTICE_QUEUE, async (key) => {
  const enquiry = await enquiries.get(key);
  if (enquiry?.notice_due_at) await notifySeller(enquiry);
});
