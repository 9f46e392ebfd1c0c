import { LIMITS } from "#domain/limits.ts";
import { isPublic } from "#domain/listings/views.ts";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { mailToBuyer } from "#lambdas/enquiries/conversation-mail.ts";
import { conversations, conversationsAbout } from "#lambdas/enquiries/conversations.ts";
import { findListing } from "#lambdas/listings/store.ts";
import { Mailer } from "#lambdas/mail/mailer.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import { packs } from "#lambdas/packs/store.ts";
import { pacedBatches } from "#lambdas/platform/jobs/pace.ts";

const PACE = { batchSize: LIMITS.bulkMailsPerSecond, unitsPerSecond: LIMITS.bulkMailsPerSecond };

/** One owed e-mail stands for one to each buyer who has an earlier version of the document. */
export const packMailer = new Mailer(packs, async (pack, { id, document_id, version }) => {
  const document = pack.documents.find((one) => one.id === document_id);
  const listing = await findListing(pack.property.id);
  if (!listing || document?.version !== version) return null;
  if (!isPublic(listing)) return { until: isoAfter(HOUR_MS) };

  const holders = [];
  for await (const one of conversations.query(conversationsAbout(pack.property))) {
    const download = one.downloads.find((each) => each.document_id === document_id);
    if (download && download.version < version && one.blocked_by.length === 0) holders.push(one);
  }
  for await (const batch of pacedBatches(holders, PACE)) {
    for (const conversation of batch) {
      const message = await mailToBuyer(conversation, `A document has changed: ${listing.title}`, [
        { heading: "A document that you downloaded has a new version" },
        {
          facts: [
            ["Home", listing.title],
            ["Document", document.name],
          ],
        },
      ]);
      if (message) await sendMail(`${id}-${conversation.id}`, message);
    }
  }
  return null;
});
