import { FUNCTION_SECONDS } from "#domain/deployment/functions.ts";
import { isoAfter, SECOND_MS } from "#domain/time/duration.ts";
import { pacedBatches, TABLE_PACE, writeEach } from "#lambdas/platform/jobs/pace.ts";
import { type JobStep, TIME_TO_FINISH_MS } from "#lambdas/platform/jobs/queue.ts";
import { loggable, logger } from "#lambdas/platform/runtime/telemetry.ts";
import { deleteItems } from "#lambdas/platform/table/dynamo.ts";
import { byHolding } from "./changes.ts";
import { countItems, isDueRecount, recount } from "./scorecards.ts";
import { ALL_NOTES, type Note, noteKey, notes } from "./store.ts";
import type { Subject } from "./subject.ts";

/** By then the write that follows a note has landed, or never will. */
const WRITTEN_AFTER_MS = FUNCTION_SECONDS.member * SECOND_MS;
const NOTES_AT_ONCE = 1000;

type Subjects = Record<Note["subject"], Subject>;

/** Answers how many holdings failed. Their sellers' notes are kept for the next run. */
async function countBatch(subjects: Subjects, batch: Note[]): Promise<number> {
  const writtenUntil = isoAfter(-WRITTEN_AFTER_MS);
  const failed: string[] = [];
  const changes = batch.map((note) => ({ ...note, subject: subjects[note.subject] }));
  await writeEach(byHolding(changes), async ({ subject, holding, ids }) => {
    try {
      const card = await countItems(subject, holding, ids);
      if (isDueRecount(card)) await recount(subject, holding, card);
    } catch (error) {
      failed.push(holding.seller_id);
      logger.error("A scorecard was not counted", { ...holding, ...loggable(error) });
    }
  });
  const done = batch.filter((it) => it.noted_at < writtenUntil && !failed.includes(it.seller_id));
  await deleteItems(done.map(noteKey));
  return failed.length;
}

/** Goes over each noted item again, whether or not its request got as far as counting it. */
export function countNotedStep(subjects: Subjects): JobStep {
  return async ({ timeLeftMs }) => {
    let [handled, failed] = [0, 0];
    const pace = { ...TABLE_PACE, batchSize: NOTES_AT_ONCE };
    for await (const batch of pacedBatches(notes.query(ALL_NOTES), pace)) {
      if (timeLeftMs() < TIME_TO_FINISH_MS) break;
      failed += await countBatch(subjects, batch);
      handled += batch.length;
    }
    if (failed > 0) throw new Error(`${failed} scorecard(s) could not be counted`);
    return handled;
  };
}
