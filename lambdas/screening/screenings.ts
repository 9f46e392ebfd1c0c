import { z } from "zod";
import { riskOf, type Signal, signalSchema } from "#domain/trust/signals.ts";
import { owedMailKey, owedMailSchema } from "#lambdas/mail/owed.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy } from "#lambdas/platform/table/owner-index.ts";
import { reportFileKey, reportFiles } from "./report-files.ts";

const SORT_KEY = "SCREENING";
const MOST_RISK_FROM_REPORTS = 5;

/** Filed in `byOwner` as if the administrators owned it, because `byQueue` is needed for mail. */
export const REVIEW_QUEUE = ownedBy("administrators", "review");

/** What screening found about one listing. Most listings never have one. */
const screeningSchema = z.object({
  property_id: z.string(),
  signals: z.array(signalSchema),
  /** How many reports are open. */
  reports: z.number(),
  /** The ids of signals that an administrator has cleared. */
  cleared: z.array(z.string()),
  queued_at: z.string(),
  /** The hold of which its seller has been told. */
  held_at: z.string().optional(),
  owed_mail: owedMailSchema({ notice: z.enum(["duplicate", "held", "approved"]) }),
});
export type Screening = z.infer<typeof screeningSchema>;

export function screeningKey(listingId: string): Key {
  return { pk: reportFileKey(listingId).pk, sk: SORT_KEY };
}

function isQueued({ signals, reports }: Screening): boolean {
  return signals.length > 0 || reports > 0;
}

function screeningRisk({ signals, reports }: Screening): number {
  return riskOf(signals) + Math.min(reports, MOST_RISK_FROM_REPORTS);
}

export const screenings = new Entity({
  kind: "screening",
  owner: {
    type: "listing",
    itemsOf: (id) => ({ partition: screeningKey(id).pk, sortKey: { beginsWith: SORT_KEY } }),
  },
  schema: screeningSchema,
  key: ({ property_id }) => screeningKey(property_id),
  indexKeys: (screening) => ({
    byOwner: isQueued(screening) && {
      pk: REVIEW_QUEUE.partition,
      sk: `${String(screeningRisk(screening)).padStart(2, "0")}#${screening.queued_at}#${screening.property_id}`,
    },
    byQueue: owedMailKey(screening),
  }),
  expiresAt: (screening) =>
    isQueued(screening) || screening.cleared.length > 0 || screening.owed_mail.length > 0
      ? null
      : screening.queued_at,
});

/** `change` gets a blank screening where there is none. Nothing is written unless it changes. */
export function updateScreening(
  property_id: string,
  change: (screening: Screening) => Screening | Promise<Screening>,
): Promise<Screening | null> {
  return screenings.update(screeningKey(property_id), async (current) => {
    const queued_at = new Date().toISOString();
    const blank = { property_id, signals: [], reports: 0, cleared: [], queued_at, owed_mail: [] };
    const before = current ?? blank;
    const after = await change(before);
    if (JSON.stringify(after) === JSON.stringify(before)) return current;
    return isQueued(before) ? after : { ...after, queued_at };
  });
}

export function withoutCleared(signals: Signal[], screening: Screening | null): Signal[] {
  return signals.filter(({ id }) => !screening?.cleared.includes(id));
}

/** Brings the review queue into line with a listing's open reports. */
export async function countReports(listingId: string): Promise<void> {
  await updateScreening(listingId, async (screening) => {
    const file = await reportFiles.get(reportFileKey(listingId));
    return { ...screening, reports: file?.reports.length ?? 0 };
  });
}

/** Reports outlive a deleted listing, and so does the screening that counts them. */
export async function eraseReportsOn(sellerId: string): Promise<void> {
  for await (const { property } of reportFiles.query(ownedBy(sellerId, reportFiles.kind))) {
    await screenings.delete(screeningKey(property.id));
    await reportFiles.delete(reportFileKey(property.id));
  }
}
