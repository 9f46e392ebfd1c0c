import { randomUUID } from "node:crypto";
import { HOUR_MS, isoAfter, MINUTE_MS } from "#domain/time/duration.ts";
import { type JobStep, queueQuery, queueStep } from "#lambdas/platform/jobs/queue.ts";
import { environment } from "#lambdas/platform/runtime/environment.ts";
import { isSwitchedOn } from "#lambdas/platform/runtime/parameters.ts";
import { loggable, logger, recordMetric } from "#lambdas/platform/runtime/telemetry.ts";
import { type Key, keyOf, queryItems } from "#lambdas/platform/table/dynamo.ts";

import {
  type Mail,
  type Message,
  mailKey,
  mailsTo,
  OUTBOX_QUEUE,
  outbox,
  recipientOf,
  skipped,
} from "./store.ts";

const LEASE_MS = MINUTE_MS;
const QUICK_ATTEMPTS = 5;
/** About three days of hourly attempts. */
const MAX_ATTEMPTS = 80;

function newMail(id: string, message: Message): Mail {
  const now = new Date().toISOString();
  return {
    id,
    state: "pending",
    message,
    recipient: recipientOf(message.to),
    attempts: 0,
    created_at: now,
    due_at: now,
    lease: null,
  };
}

function tryToDeliver(id: string): Promise<void> {
  return deliver(mailKey(id)).catch((error: unknown) =>
    logger.warn("Mail left for the job", { id, ...loggable(error) }),
  );
}

/**
 * Stores a mail, then tries to send it. `id` must be its kind and then its cause (such as
 * `enquiry-<id>`): a repeat sends nothing. Once this returns, the job sees to the rest.
 */
export async function sendMail(id: string, message: Message): Promise<void> {
  if (await outbox.create(newMail(id, message))) await tryToDeliver(id);
}

/**
 * Sends a mail about a state that can change again, as it stood at `asOf`. It takes the place of
 * any earlier one with this id that is still waiting, so the last to arrive is always true.
 */
export async function sendLatestMail(id: string, asOf: string, message: Message): Promise<void> {
  await outbox.update(mailKey(id), (earlier) => {
    if (earlier && earlier.created_at >= asOf) return earlier;
    const mail = { ...newMail(id, message), created_at: asOf };
    // One that is being sent at this moment must not be overtaken.
    return earlier?.lease ? { ...mail, due_at: earlier.due_at } : mail;
  });
  await tryToDeliver(id);
}

/** Tries once more, because a lease that is left hanging makes a mail late, or sends it again. */
function updateTwice(key: Key, change: (mail: Mail | null) => Mail | null): Promise<Mail | null> {
  return outbox.update(key, change).catch(() => outbox.update(key, change));
}

async function deliver(key: Key): Promise<void> {
  if (!(await isSwitchedOn("mailSwitch"))) return;
  const lease = randomUUID();
  const mail = await updateTwice(key, (current) =>
    current?.state === "pending" && current.due_at <= new Date().toISOString()
      ? { ...current, lease, due_at: isoAfter(LEASE_MS), attempts: current.attempts + 1 }
      : current,
  );
  if (mail?.lease !== lease || !mail.message) return;
  const outcome = await attempt(mail, mail.message);
  await updateTwice(key, (current) =>
    current?.lease === lease ? { ...current, ...outcome, lease: null } : current,
  );
}

async function attempt(mail: Mail, message: Message): Promise<Partial<Mail>> {
  const { id, attempts, created_at } = mail;
  if (!environment.MAIL_SENDER) return { state: "skipped", message: null };
  try {
    const { sendThroughSes } = await import("./ses.ts");
    await sendThroughSes(environment.MAIL_SENDER, mail, message);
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

/** Drops those of these mails that are still waiting. */
export async function dropMail(ids: string[]): Promise<void> {
  const found = await outbox.getMany(ids.map(mailKey), { consistent: true });
  for (const { id } of found.filter(({ state }) => state === "pending"))
    await outbox.update(mailKey(id), (mail) => (mail?.state === "pending" ? skipped(mail) : mail));
}

/** Drops what is still waiting to go to an address, and the record of what has gone to it. */
export async function forgetMailTo(address: string): Promise<void> {
  for await (const item of queryItems(queueQuery(OUTBOX_QUEUE))) {
    await outbox.update(keyOf(item), (mail): Mail | null =>
      mail?.message?.to === address ? skipped(mail) : mail,
    );
  }
  for await (const item of queryItems(mailsTo(address))) {
    await outbox.update(keyOf(item), (mail) => mail && { ...mail, recipient: undefined });
  }
}
