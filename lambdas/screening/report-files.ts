import { z } from "zod";
import { enquirySchema } from "#domain/people/enquiry.ts";
import { reportSchema } from "#domain/people/moderation.ts";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";
import { Entity } from "#lambdas/platform/table/entity.ts";
import { ownedBy, ownerKey } from "#lambdas/platform/table/owner-index.ts";

export const REPORT_QUEUE = "reports";

const KIND = "reports";

/** All the open reports of one listing, so that an administrator decides on it once. */
const reportFileSchema = z.object({
  /** As it was at the last report, so that deleting a listing does not hide who posted it. */
  property: enquirySchema.shape.property,
  reports: z.array(reportSchema),
  created_at: z.string(),
});

export function reportFileKey(listingId: string): Key {
  return { pk: `REPORT#${listingId}`, sk: "REPORTS" };
}

export const reportFiles = new Entity({
  kind: KIND,
  owner: { type: "member", itemsOf: (sellerId) => ownedBy(sellerId, KIND) },
  schema: reportFileSchema,
  key: ({ property }) => reportFileKey(property.id),
  indexKeys: ({ property: { id, user_id }, reports, created_at }) => ({
    byOwner: ownerKey(user_id, KIND, { id, created_at }),
    byQueue: queueKey(REPORT_QUEUE, reports[0]?.created_at ?? null, id),
  }),
  isErased: ({ reports }) => reports.length === 0,
  expiresAt: ({ reports, created_at }) => (reports.length > 0 ? null : created_at),
});

/** Closes the reports made up to `until`. Nothing of them is kept. */
export async function closeReports(listingId: string, until: string): Promise<void> {
  await reportFiles.update(reportFileKey(listingId), (file) => {
    const reports = file?.reports.filter(({ created_at }) => created_at > until) ?? [];
    return file && reports.length < file.reports.length ? { ...file, reports } : file;
  });
}
