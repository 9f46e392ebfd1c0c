import { z } from "zod";
import { clearable, honeypotSchema, instant, paragraphs } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { listingSchema } from "#domain/listings/listing.ts";
import { SIGNAL_REASONS, signalSchema } from "#domain/trust/signals.ts";
import { profileSchema, suspensionSchema } from "./member.ts";

export const REPORT_REASONS = {
  scam: "It looks like a scam",
  inaccurate: "The details are wrong or misleading",
  unavailable: "It is sold or no longer for sale",
  duplicate: "It is listed twice",
  offensive: "It is offensive or breaches privacy",
  other: "Something else",
} as const;
export type ReportReason = keyof typeof REPORT_REASONS;

const REASONS = Object.keys(REPORT_REASONS) as ReportReason[];

export const newReportSchema = z.object({
  reason: z.enum(REASONS, {
    error: ({ input }) =>
      input ? `Reason must be one of ${REASONS.join(", ")}` : "Please choose a reason",
  }),
  message: clearable(paragraphs("Message", LIMITS.message)).optional(),
  leave_blank: honeypotSchema,
});

export const reportSchema = z.object({
  id: z.string(),
  reason: z.enum(REASONS),
  message: z.string().nullable(),
  created_at: z.string(),
});
export type Report = z.infer<typeof reportSchema>;

/** An administrator's reason, which the seller reads. */
export const decisionSchema = z.object({
  reason: paragraphs("Reason", LIMITS.message).min(1, "Reason is required"),
});

export const dismissalSchema = z.object({
  /** The time of the newest report that the administrator saw. Any later reports stay open. */
  until: instant("until").optional(),
});

export const clearanceSchema = z.object({
  /** The signals that the administrator saw. Any others stay. Without it, all are cleared. */
  signal_ids: z
    .array(z.string("A signal's id must be text"), "signal_ids must be a list")
    .optional(),
});

export const reviewedMemberSchema = profileSchema
  .omit({ avatar_url: true })
  .extend({ suspension: suspensionSchema.nullable() });
export type ReviewedMember = z.infer<typeof reviewedMemberSchema>;

/** A listing as an administrator reviews it. */
export const reviewSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Null once the seller has deleted it. */
  listing: listingSchema
    .pick({
      address_line1: true,
      suburb: true,
      city: true,
      description: true,
      images: true,
      status: true,
      moderation: true,
      price: true,
      price_text: true,
      agency: true,
      address_checked_at: true,
      listed_at: true,
    })
    .nullable(),
  seller: reviewedMemberSchema.nullable(),
  /** Those still open, oldest first. */
  reports: z.array(reportSchema),
  /** Those not yet cleared. */
  signals: z.array(signalSchema),
});
export type Review = z.infer<typeof reviewSchema>;

export const queueItemSchema = reviewSchema.extend({
  property_id: z.string(),
  reasons: z.array(z.enum([...SIGNAL_REASONS, "reported"])),
  /** The listings that its signals name. */
  others: z.array(reviewSchema),
});
export type QueueItem = z.infer<typeof queueItemSchema>;
