import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { mailEach } from "#lambdas/mail/bulk.ts";
import { type JobContext, type JobStep, queueQuery } from "#lambdas/platform/jobs/queue.ts";
import { type Key, keyOf, queryItems } from "#lambdas/platform/table/dynamo.ts";
import { changesSince, LATE_CHANGE_MS } from "#lambdas/search/changes.ts";
import { type FreshMatcher, freshListings } from "#lambdas/search/fresh-listings.ts";
import { advance } from "./digest.ts";
import { alertMailer } from "./message.ts";
import { isOpen, ROUND_KEY, type Round, rounds } from "./round.ts";
import { readHomeNews } from "./saved-homes.ts";
import { ALERTS_QUEUE, isWatching, watchlists } from "./store.ts";

/** After a long outage, older changes are no longer news. */
const OLDEST_NEWS_MS = 7 * DAY_MS;

/** What changed up to `until`. It is read once, for every member. */
type Changes = { match: FreshMatcher; ids: Set<string>; until: string };

async function readChanges(since: number): Promise<Changes> {
  const until = new Date().toISOString();
  const ids = new Set<string>();
  for await (const { id } of changesSince(since)) ids.add(id);
  return { match: await freshListings(new Date(since).toISOString(), until), ids, until };
}

/** The members that a round has yet to reach, longest waiting first. */
async function membersDue({ started_at }: Round): Promise<{ key: Key; dueAt: string }[]> {
  const due = [];
  for await (const { pk, sk, queue_sk } of queryItems({
    ...queueQuery(ALERTS_QUEUE),
    sortKey: { below: started_at },
  })) {
    const [dueAt = ""] = String(queue_sk).split("#");
    due.push({ key: keyOf({ pk, sk }), dueAt });
  }
  return due;
}

/** One conditional write decides the digest, so a rival or a later run can only send that same one. */
async function alertMember(
  key: Key,
  round: Round,
  { match, ids, until }: Changes,
): Promise<number> {
  const list = await watchlists.update(key, async (current) => {
    if (!current || !isWatching(current) || current.checked_at >= round.started_at) return current;
    const homes = await readHomeNews(current, ids);
    return advance(homes.list, match, until, homes.news);
  });
  return list?.owed_mail.length ? alertMailer.send(key) : 0;
}

async function alertMembers(round: Round, context: JobContext): ReturnType<typeof mailEach> {
  const due = await membersDue(round);
  if (!due[0]) return { sent: 0, isDone: true };
  const since = Math.max(Date.parse(due[0].dueAt) - LATE_CHANGE_MS, Date.now() - OLDEST_NEWS_MS);
  const changes = await readChanges(since);
  return mailEach(due, context, ({ key }) => alertMember(key, round, changes));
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
