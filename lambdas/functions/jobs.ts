import type { Context } from "aws-lambda";
import { z } from "zod";
import { JOB_NAMES, type JobName } from "#domain/deployment/jobs.ts";
import { backUpAccounts } from "#lambdas/accounts/backups.ts";
import { finishHandovers } from "#lambdas/agencies/handovers.ts";
import { invitationMailer } from "#lambdas/agencies/invitations.ts";
import { continueAlerts, sendAlerts } from "#lambdas/alerts/job.ts";
import { alertMailer } from "#lambdas/alerts/message.ts";
import { orderMailer } from "#lambdas/billing/notices.ts";
import { settleDueOrders } from "#lambdas/billing/settle.ts";
import { remindAdministrators } from "#lambdas/console/daily-mail.ts";
import { countNotedStep } from "#lambdas/counts/job.ts";
import { conversationMailer } from "#lambdas/enquiries/conversation-mail.ts";
import { joinWaitingEnquiries } from "#lambdas/enquiries/joining.ts";
import { enquiryMailer, sendMissedNotices } from "#lambdas/enquiries/notice.ts";
import { countedEnquiries } from "#lambdas/enquiries/store.ts";
import { runFeeds } from "#lambdas/feeds/job.ts";
import { feedMailer } from "#lambdas/feeds/notices.ts";
import { finishListingSyncs } from "#lambdas/listings/account-sync.ts";
import { countedListings } from "#lambdas/listings/store.ts";
import { owedMailStep } from "#lambdas/mail/mailer.ts";
import { sweepOutbox } from "#lambdas/mail/outbox.ts";
import { removeLooseDocuments } from "#lambdas/packs/files.ts";
import type { JobStep } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { purgeClosedAccounts, sweepClosedAccounts } from "#lambdas/privacy/purge.ts";
import { isBeingRestored } from "#lambdas/restore/marker.ts";
import { followChangedListings } from "#lambdas/sale/follow-listings.ts";
import { packMailer } from "#lambdas/sale/pack-mail.ts";
import { viewingMailer } from "#lambdas/sale/viewing-mail.ts";
import { screenChanges } from "#lambdas/screening/job.ts";
import { screeningMailer } from "#lambdas/screening/notices.ts";
import { rebuildCatalogueIfDue } from "#lambdas/search/rebuild.ts";
import { finishReminders, remindSellers } from "#lambdas/stale-homes/job.ts";
import { reminderMailer } from "#lambdas/stale-homes/message.ts";
import { removeUnusedUploads } from "#lambdas/unused-uploads/job.ts";

const sendOwedMail = owedMailStep([
  alertMailer,
  conversationMailer,
  enquiryMailer,
  feedMailer,
  invitationMailer,
  orderMailer,
  packMailer,
  reminderMailer,
  screeningMailer,
  viewingMailer,
]);

const STEPS: Record<JobName, Record<string, JobStep>> = {
  mail: { followChangedListings, sendOwedMail, sendMissedNotices, sweepOutbox },
  screening: { finishListingSyncs, screenChanges, removeUnusedUploads },
  agencies: { runFeeds, finishHandovers },
  accounts: { backUpAccounts },
  counts: {
    countNoted: countNotedStep({ listings: countedListings, enquiries: countedEnquiries }),
  },
  catalogue: { rebuildCatalogueIfDue },
  // Alerts come late in both jobs, because they may use all the time that is left.
  alerts: {
    finishReminders,
    remindSellers,
    remindAdministrators,
    sendOwedMail,
    sendAlerts,
    sweepOutbox,
  },
  cleanup: {
    settleDueOrders,
    finishListingSyncs,
    purgeClosedAccounts,
    sweepClosedAccounts,
    removeUnusedUploads,
    removeLooseDocuments,
    finishReminders,
    joinWaitingEnquiries,
    continueAlerts,
  },
};

const eventSchema = z.object({ job: z.enum(JOB_NAMES), subject: z.string().optional() });

export type JobReport = { job: JobName; handled: Record<string, number> };

/** Runs every step of a job, even after one has failed, and then fails if any did. */
export async function handler(event: unknown, context: Context): Promise<JobReport> {
  const { job, subject } = eventSchema.parse(event);
  const trace = { job, request_id: context.awsRequestId };
  const handled: JobReport["handled"] = {};
  // A job would take what has yet to arrive for missing, and delete photos as unused.
  if (await isBeingRestored()) {
    logger.warn("The job waits for a restore to finish", trace);
    return { job, handled };
  }
  const failed: string[] = [];
  const took_ms: Record<string, number> = {};
  for (const [name, step] of Object.entries(STEPS[job])) {
    const startedAt = Date.now();
    try {
      handled[name] = await step({ subject, timeLeftMs: () => context.getRemainingTimeInMillis() });
    } catch (error) {
      failed.push(name);
      logger.error("A job step failed", { ...trace, step: name, ...loggable(error) });
    }
    took_ms[name] = Date.now() - startedAt;
  }
  if (failed.length > 0) throw new Error(`The ${job} job failed at: ${failed.join(", ")}`);
  logger.info("Job finished", { ...trace, handled, took_ms });
  return { job, handled };
}
