import { randomUUID } from "node:crypto";
import { HOUR_MS, isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { type JobStep, queueQuery, queueStep } from "#lambdas/platform/jobs/queue.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { isSwitchedOn } from "#lambdas/platform/runtime/parameters.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { type Key, keyOf, queryItems } from "#lambdas/platform/table/dynamo.ts";

import { sendThroughSes } from "./ses.ts";
import { type Mail, type Message, mailKey, OUTBOX_QUEUE, outbox, skipped } from "./store.ts";

const LEASE_MS = MINUTE_MS;
const QUICK_ATTEMPTS = 5;
/** About three days of hourly attempts. */
const MAX_ATTEMPTS = 80;

/**
 * Stores a mail, then tries to send it. `id` must follow from the cause (such as
 * `enquiry-<id>`): a repeat sends nothing. Once this returns, the job sees to the rest.
 */
export async function sendMail(id: string, message: Message): Promise<void> {
  const now = new Date().toISOString();
  const mail: Mail = {
    id,
    state: "pending",
    message,
    attempts: 0,
    created_at: now,
    due_at: now,
    lease: null,
  };
  if (!(await outbox.create(mail))) return;
  await deliver(mailKey(id)).catch((error: unknown) =>
    logger.warn("Mail left for the job", { id, ...loggable(error) }),
  );
}

async function deliver(key: Key): Promise<void> {
  if (!(await isSwitchedOn("mailSwitch"))) return;
  const lease = randomUUID();
  const mail = await outbox.update(key, (current) =>
    current?.state === "pending" && current.due_at <= new Date().toISOString()
      ? { ...current, lease, due_at: isoAfter(LEASE_MS), attempts: current.attempts + 1 }
      : current,
  );
  if (mail?.lease !== lease || !mail.message) return;
  const outcome = await attempt(mail, mail.message);
  await outbox.update(key, (current) =>
    current?.lease === lease ? { ...current, ...outcome, lease: null } : current,
  );
}

async function attempt(
  { id, attempts, created_at }: Mail,
  message: Message,
): Promise<Partial<Mail>> {
  if (!environment.MAIL_SENDER) return { state: "skipped", message: null };
  try {
    await sendThroughSes(environment.MAIL_SENDER, message);
    recordMetric("MailSent");
    return { state: "sent", message: null };
  } catch (error) {
    logger.warn("SES did not take a mail", { id, attempts, ...loggable(error) });
    recordMetric("OutboxAgeSeconds", (Date.now() - Date.parse(created_at)) / 1000);
    if (attempts < MAX_ATTEMPTS) return { due_at: isoAfter(retryDelayMs(attempts)) };
    recordMetric("MailAbandoned");
    return { state: "abandoned", message: null };
  }
}

/** The job's own interval spaces the first attempts. */
function retryDelayMs(attempts: number): number {
  return attempts < QUICK_ATTEMPTS
    ? 0
    : Math.min(2 ** (attempts - QUICK_ATTEMPTS + 1) * MINUTE_MS, HOUR_MS);
}

export const sweepOutbox: JobStep = queueStep(OUTBOX_QUEUE, deliver);

/** Drops what is still waiting to go to an address. */
export async function cancelMailTo(address: string): Promise<void> {
  for await (const item of queryItems(queueQuery(OUTBOX_QUEUE))) {
    await outbox.update(keyOf(item), (mail): Mail | null =>
      mail?.message?.to === address ? skipped(mail) : mail,
    );
  }
}
