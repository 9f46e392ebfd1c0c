import { z } from "zod";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { derivedId } from "#lambdas/platform/table/ids.ts";

export const SWEEP_QUEUE = "closure-sweeps";

/** Stands in for a purged profile until its tokens have expired, so that none can recreate it. */
const closureSchema = z.object({
  id: z.string(),
  /** Dropped by the sweep that follows the purge. */
  member_id: z.string().nullable(),
  sweep_at: z.string(),
});

export function closureId(memberId: string): string {
  return derivedId("closure", memberId);
}

export function closureKey(id: string): Key {
  return { pk: `CLOSURE#${id}`, sk: "CLOSURE" };
}

export const closures = new Entity({
  kind: "closure",
  owner: { type: "site" },
  schema: closureSchema,
  key: ({ id }) => closureKey(id),
  indexKeys: ({ id, member_id, sweep_at }) => ({
    byQueue: member_id !== null && queueKey(SWEEP_QUEUE, sweep_at, id),
  }),
  isErased: ({ member_id }) => member_id === null,
  expiresAt: ({ member_id, sweep_at }) => (member_id ? null : isoAfter(DAY_MS, sweep_at)),
});
