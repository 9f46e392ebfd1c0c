import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "#domain/places/place.ts";
import { orLeaveToJob } from "#lambdas/platform/jobs/leave-to-job.ts";
import { writeEach } from "#lambdas/platform/jobs/pace.ts";
import type { JobContext } from "#lambdas/platform/jobs/queue.ts";
import { putItems } from "#lambdas/platform/table/dynamo.ts";
import type { AroundWrite } from "#lambdas/platform/table/entity.ts";
import { addressOf, countItems, recount } from "./scorecards.ts";
import { claimFirstRecount, type Note, notes } from "./store.ts";
import { type Entry, type Holding, holdingsOf, type Subject } from "./subject.ts";

/** Items of one holding that are about to change. */
export type Change = Holding & Pick<Note, "item_ids"> & { subject: Subject };
type ChangedHolding = { subject: Subject; holding: Holding; ids: string[] };

export function byHolding(changes: Change[]): ChangedHolding[] {
  const groups = groupBy(changes, (one) => [one.subject.name, one.seller_id, one.holder_id].join());
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map(({ subject, seller_id, holder_id }) => ({
      subject,
      holding: { seller_id, holder_id },
      ids: [...new Set(group.flatMap(({ item_ids }) => item_ids))],
    })),
  );
}

/** Has the `counts` job go over these. */
export function note(changes: Change[]): Promise<void> {
  const noted_at = new Date().toISOString();
  return putItems(
    byHolding(changes).map(({ subject, holding, ids }) =>
      notes.toItem({
        ...holding,
        subject: subject.name,
        item_ids: ids,
        id: randomUUID(),
        noted_at,
      }),
    ),
  );
}

/** Like `note`, but changes that arrive while one note is being written share the next. */
function sharingNotes(): typeof note {
  const waiting: Change[] = [];
  let next = Promise.resolve();
  const noteWaiting = (): Promise<void> => note(waiting.splice(0));
  return (changes) => {
    if (waiting.length === 0) next = next.then(noteWaiting, noteWaiting);
    waiting.push(...changes);
    return next;
  };
}

async function countAtOnce(changes: Change[], context?: JobContext): Promise<void> {
  async function count({ subject, holding, ids }: ChangedHolding): Promise<void> {
    const card = await countItems(subject, holding, ids);
    if (card.recountedAt) return;
    if (await claimFirstRecount(addressOf(subject, holding))) await recount(subject, holding, card);
  }
  await orLeaveToJob(writeEach(byHolding(changes), count, context));
}

const putOff = new AsyncLocalStorage<{ changes: Change[]; note: typeof note }>();

/** Counts all that `work` changes when it ends, which takes one write for each sheet. */
export async function countTogether<Result>(
  work: () => Promise<Result>,
  context?: JobContext,
): Promise<Result> {
  const changes: Change[] = [];
  const startedAt = Date.now();
  try {
    return await putOff.run({ changes, note: sharingNotes() }, work);
  } finally {
    // Counting takes well under a quarter of the work's time. With less to spare, the job does it.
    const neededMs = (Date.now() - startedAt) / 4;
    const spare = context && { timeLeftMs: () => context.timeLeftMs() - neededMs };
    await countAtOnce(changes, spare);
  }
}

/** One for each entry in each of its holdings. `byHolding` drops the repeats. */
export function changesTo(subject: Subject, entries: Entry[]): Change[] {
  return entries.flatMap((entry) =>
    holdingsOf(entry).map((held) => ({ ...held, subject, item_ids: [entry.id] })),
  );
}

/** Counts each write that changes a figure. If one dies halfway, the job has its note. */
export function countingWrites<Value>(
  subject: Subject,
  entryOf: (value: Value) => Entry | null,
): AroundWrite<Value> {
  return async (before, after, write) => {
    const [was, is] = [before, after].map((value) => value && entryOf(value));
    if (isDeepStrictEqual(was, is)) return write();
    const changes = changesTo(
      subject,
      [was, is].flatMap((entry) => entry ?? []),
    );
    const together = putOff.getStore();
    await (together?.note ?? note)(changes);
    const result = await write();
    if (together) together.changes.push(...changes);
    else await countAtOnce(changes);
    return result;
  };
}
