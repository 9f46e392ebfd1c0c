import { randomUUID } from "node:crypto";
import { isoAfter, SECOND_MS } from "#domain/time/duration.ts";
import { nzDay } from "#domain/time/nz-time.ts";
import { NoListings } from "#lambdas/imports/record.ts";
import { owe } from "#lambdas/mail/owed.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";
import { orLeaveToJob } from "#lambdas/platform/jobs/leave-to-job.ts";
import { type JobContext, type JobStep, queueStep } from "#lambdas/platform/jobs/queue.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";
import { deleteFile } from "./files.ts";
import type { RunImporter } from "./import-run.ts";
import { feedMailer } from "./notices.ts";
import { withChanged } from "./runs.ts";
import {
  FEED_QUEUE,
  type Feed,
  feedItemKey,
  feeds,
  isLeased,
  isWaiting,
  type StoredRun,
} from "./store.ts";

/** A part ends within it, and a dead job's run waits this long to be taken up. */
const LEASE_MS = 20 * SECOND_MS;
/** So that a file which kills the job cannot block those behind it for ever. */
const MOST_TRIES = 10;
const GIVEN_UP = "We could not import it, because of a fault on our side. Please send it again.";

function withProgress(feed: Feed, run: StoredRun): Feed {
  if (run.status !== "failed") return withChanged(feed, run);
  // The outbox drops a second e-mail with this id, so a CRM that repeats a fault costs one a day.
  const mail = owe(`feed-failure-${derivedId(feed.agency_id, run.error, nzDay(new Date()))}`);
  const others = feed.owed_mail.filter(({ id }) => id !== mail.id);
  return {
    ...withChanged(feed, run),
    owed_mail: [...others, { ...mail, about: "failure", run_id: run.id }],
  };
}

/** Leases the feed for one part of its first run, or frees it where there is nothing to begin. */
function withNextPart(feed: Feed, leaseId: string, hasTime: boolean): Feed {
  const run = feed.runs.find(isWaiting);
  if (!run || !hasTime) return feed.lease ? { ...feed, lease: null } : feed;
  const begun: StoredRun = {
    ...run,
    status: "running",
    started_at: run.started_at ?? new Date().toISOString(),
    is_resumed: run.is_resumed || (run.status === "running" && feed.lease?.id !== leaseId),
    tries: run.tries + 1,
  };
  return { ...withChanged(feed, begun), lease: { id: leaseId, until: isoAfter(LEASE_MS) } };
}

async function importPart(importer: RunImporter, feed: Feed, run: StoredRun): Promise<StoredRun> {
  if (run.tries > MOST_TRIES) return importer.end(feed.agency_id, run, GIVEN_UP);
  const timeLeftMs = (): number => Date.parse(feed.lease?.until ?? "") - Date.now();
  try {
    return await importer.importPart(feed, run, timeLeftMs);
  } catch (error) {
    // A CRM that sends only its changes has none on a quiet night.
    if (error instanceof NoListings) return importer.end(feed.agency_id, run, null);
    if (error instanceof Problem && error.status < 500)
      return importer.end(feed.agency_id, run, error.message);
    throw error;
  }
}

/** A file holds people's addresses, so it is kept only while a row of it may be confirmed. */
async function afterEnd(agencyId: string, run: StoredRun): Promise<void> {
  if (!run.confirms && run.question_count === 0) await deleteFile(agencyId, run.id);
  if (run.status === "failed") await feedMailer.send(feedItemKey(agencyId));
}

/** Works through one feed's runs in order. One write stores a part's progress and begins the next. */
async function runFeed(key: Key, context: JobContext): Promise<void> {
  const leaseId = randomUUID();
  let importer: RunImporter | undefined;
  let progress: StoredRun | undefined;
  for (;;) {
    let isOurs = false;
    const feed = await feeds.update(key, (current) => {
      isOurs = current !== null && (progress ? current.lease?.id === leaseId : !isLeased(current));
      if (!current || !isOurs) return current;
      const hasTime = context.timeLeftMs() > 2 * LEASE_MS;
      return withNextPart(progress ? withProgress(current, progress) : current, leaseId, hasTime);
    });
    if (!feed || !isOurs) return;
    if (progress && !isWaiting(progress)) await orLeaveToJob(afterEnd(feed.agency_id, progress));
    const run = feed.runs.find(isWaiting);
    if (!run || !feed.lease) return;
    const { RunImporter } = await import("./import-run.ts");
    if (importer?.runId !== run.id) importer = new RunImporter(run.id);
    progress = await importPart(importer, feed, run);
  }
}

const runQueuedFeeds = queueStep(FEED_QUEUE, runFeed);

export const runFeeds: JobStep = (context) =>
  context.subject
    ? runFeed(feedItemKey(context.subject), context).then(() => 1)
    : runQueuedFeeds(context);
