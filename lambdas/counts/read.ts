import type { Actor } from "#lambdas/accounts/agencies.ts";
import { orLeaveToJob } from "#lambdas/platform/jobs/leave-to-job.ts";
import { note } from "./changes.ts";
import { addressOf, isDueRecount, recount } from "./scorecards.ts";
import { readScorecard, type Scorecard } from "./store.ts";
import type { Holding, Subject } from "./subject.ts";
import { addUp } from "./subtotals.ts";

async function scorecardOf(subject: Subject, holding: Holding): Promise<Scorecard> {
  const card = await readScorecard(addressOf(subject, holding));
  if (!card.recountedAt) return recount(subject, holding, card);
  if (isDueRecount(card)) await orLeaveToJob(note([{ ...holding, subject, item_ids: [] }]));
  return card;
}

/** The counts of the actor's own items and their share of their agency's, or of an account's own. */
export async function countsOf<Column extends string>(
  subject: Subject<Column>,
  { id, agency }: Pick<Actor, "id"> & Partial<Pick<Actor, "agency">>,
): Promise<Record<Column, number>> {
  const holdings = [{ seller_id: id, holder_id: id }];
  if (agency)
    holdings.push({ seller_id: agency.id, holder_id: agency.role === "agent" ? id : agency.id });
  const cards = await Promise.all(holdings.map((holding) => scorecardOf(subject, holding)));
  const subtotals = cards.flatMap((card) => [...card.subtotals.values()]);
  return addUp(subject, subtotals);
}
