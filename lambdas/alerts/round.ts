import { z } from "zod";
import { HOUR_MS, isoAfter } from "#domain/time/duration.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";

/** Short of a day, so that a member who always fails cannot hold up tomorrow's round. */
const ROUND_LIFE_MS = 12 * HOUR_MS;
export const ROUND_KEY = { pk: "JOB#alerts", sk: "ROUND" };

/** One visit to every member who wants alerts, which may take several runs. */
const roundSchema = z.object({
  started_at: z.string(),
  is_done: z.boolean(),
  /** A run is at work until then. This only spares effort: overlapping runs are safe. */
  busy_until: z.string(),
});
export type Round = z.infer<typeof roundSchema>;

export const rounds = new Entity({
  kind: "alert_round",
  owner: { type: "environment" },
  schema: roundSchema,
  key: () => ROUND_KEY,
});

export function isOpen(round: Round | null): round is Round {
  return round !== null && !round.is_done && round.started_at > isoAfter(-ROUND_LIFE_MS);
}
