import { z } from "zod";
import { DAY_MS, HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { addressOfMember, mailEach } from "#lambdas/mail/bulk.ts";
import { sendMail } from "#lambdas/mail/outbox.ts";
import { type JobContext, type JobStep, queueQuery } from "#lambdas/platform/jobs/queue.ts";
import { siteUrl } from "#lambdas/platform/runtime/parameters.ts";
import { type Key, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { LATE_CHANGE_MS } from "#lambdas/search/changes.ts";
import { type FreshMatcher, freshListings } from "#lambdas/search/fresh-listings.ts";
import { advance } from "./digest.ts";
import { alertMessage } from "./message.ts";
import { ALERTS_QUEUE, isWatching, watchlists } from "./store.ts";

/** Short of a day, so that a member who always fails cannot hold up tomorrow's round. */
const ROUND_LIFE_MS = 12 * HOUR_MS;
/** After a long outage, older changes are no longer news. */
const OLDEST_NEWS_MS = 7 * DAY_MS;

const ROUND_KEY = { pk: "JOB#alerts", sk: "ROUND" };

/** One visit to every member with a saved search, which may take several runs. */
const roundSchema = z.object({
  started_at: z.string(),
  is_done: z.boolean(),
  /** A run is at work until then. This only spares effort: overlapping runs are safe. */
  busy_until: z.string(),
});
type Round = z.infer<typeof roundSchema>;

const rounds = new Entity({ kind: "alert_round", schema: roundSchema, key: () => ROUND_KEY });

function isOpen(round: Round | null): round is Round {
  return round !== null && !round.is_done && round.started_at > isoAfter(-ROUND_LIFE_MS);
}

/** The members that a round has yet to reach, longest waiting first. */
async function membersDue({ started_at }: Round): Promise<{ key: Key; dueAt: string }[]> {
  const due = [];
  for await (const { pk, sk, queue_sk } of queryItems({
    ...queueQuery(ALERTS_QUEUE),
    sortKey: { below: started_at },
  })) {
    const [dueAt = ""] = String(queue_sk).split("#");
    due.push({ key: { pk: String(pk), sk: String(sk) }, dueAt });
  }
  return due;
}

/**
 * One conditional write decides the digest and its mail's id, and it stays on the watchlist until
 * the outbox has it. So a rival or a later run can only send that same mail, which the outbox drops.
 */
async function alertMember(
  key: Key,
  round: Round,
  match: FreshMatcher,
  until: string,
): Promise<boolean> {
  const list = await watchlists.update(key, (current) =>
    current && isWatching(current) && !current.unsent && current.checked_at < round.started_at
      ? advance(current, match, until)
      : current,
  );
  if (!list?.unsent || !isWatching(list)) return false;
  const { mail_id, digest } = list.unsent;
  const to = await addressOfMember(list.user_id);
  if (to) await sendMail(mail_id, alertMessage(list, digest, to, await siteUrl()));
  await watchlists.update(key, (current) =>
    current?.unsent?.mail_id === mail_id ? { ...current, unsent: null } : current,
  );
  return to !== null;
}

async function alertMembers(round: Round, context: JobContext): ReturnType<typeof mailEach> {
  const due = await membersDue(round);
  if (!due[0]) return { sent: 0, isDone: true };
  const since = Math.max(Date.parse(due[0].dueAt) - LATE_CHANGE_MS, Date.now() - OLDEST_NEWS_MS);
  const until = new Date().toISOString();
  const match = await freshListings(new Date(since).toISOString(), until);
  return mailEach(due, context, ({ key }) => alertMember(key, round, match, until));
}

async function work(round: Round, context: JobContext): Promise<number> {
  let outcome = { sent: 0, isDone: false };
  try {
    outcome = await alertMembers(round, context);
    return outcome.sent;
  } finally {
    await rounds.update(ROUND_KEY, (current) =>
      current?.started_at === round.started_at && !current.is_done
        ? { ...current, is_done: outcome.isDone, busy_until: new Date().toISOString() }
        : current,
    );
  }
}

/** Starts a round, or takes up an unfinished one, so that a retry mails nobody a second time. */
export const sendAlerts: JobStep = async (context) => {
  const round = await rounds.update(ROUND_KEY, (current) => ({
    started_at: isOpen(current) ? current.started_at : new Date().toISOString(),
    is_done: false,
    busy_until: isoAfter(context.timeLeftMs()),
  }));
  return work(round, context);
};

/** Carries on with a round that ran out of time or died. It never starts one. */
export const continueAlerts: JobStep = async (context) => {
  const busy_until = isoAfter(context.timeLeftMs());
  const isIdle = (round: Round | null): round is Round =>
    isOpen(round) && round.busy_until <= new Date().toISOString();
  const round = await rounds.update(ROUND_KEY, (current) =>
    isIdle(current) ? { ...current, busy_until } : current,
  );
  return round?.busy_until === busy_until ? work(round, context) : 0;
};
