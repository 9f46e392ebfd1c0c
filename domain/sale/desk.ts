import { z } from "zod";
import { messageSchema } from "./messages.ts";
import { offerSchema } from "./offer.ts";
import { BUYER_STAGES, optionNames } from "./options.ts";
import { disclosuresSchema, documentSchema } from "./pack.ts";
import { periodSchema, viewingSchema } from "./viewings.ts";

export const stageSchema = z.enum(optionNames(BUYER_STAGES));

const downloadSchema = z.object({
  document_id: z.string(),
  version: z.number(),
  at: z.string(),
});

/** One buyer, as their seller sees them. */
export const deskBuyerSchema = z.object({
  /** That of their conversation. */
  id: z.string(),
  /** Null once the buyer has deleted their side. */
  contact: z
    .object({ name: z.string(), email: z.string(), phone: z.string().nullable() })
    .nullable(),
  is_confirmed: z.boolean(),
  is_answered: z.boolean(),
  unread: z.number(),
  latest_message: messageSchema.nullable(),
  stage: stageSchema,
  /** Whether the seller chose the stage. Otherwise it follows from viewings and the offer. */
  is_stage_chosen: z.boolean(),
  note: z.string().nullable(),
  offer: offerSchema.nullable(),
  downloads: z.array(downloadSchema),
});
export type DeskBuyer = z.infer<typeof deskBuyerSchema>;

export const deskSchema = z.object({
  checklist: z.array(
    z.object({ step: z.string(), done_by: z.enum(["site", "seller"]).nullable() }),
  ),
  /** Those with a stage, a note or an offer first, and then by their latest message. */
  buyers: z.array(deskBuyerSchema),
  has_more_buyers: z.boolean(),
  /** Those on offer that nobody has booked. */
  times: z.array(periodSchema),
  viewings: z.array(viewingSchema.extend({ conversation_id: z.string() })),
  documents: z.array(documentSchema),
  disclosures: disclosuresSchema,
});
export type Desk = z.infer<typeof deskSchema>;
