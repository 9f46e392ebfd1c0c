import { z } from "zod";

export const DECISION_LABELS = {
  clear: "Cleared a listing",
  dismiss: "Dismissed reports",
  close_conversation_report: "Closed a report on a conversation",
  take_down: "Took a listing down",
  restore: "Restored a listing",
  suspend: "Suspended a member",
  reinstate: "Reinstated a member",
  check_licence: "Recorded a licence",
  uncheck_licence: "Withdrew a licence check",
} as const;
type Action = keyof typeof DECISION_LABELS;

/** A line of the log of what administrators have decided. */
export const loggedDecisionSchema = z.object({
  id: z.string(),
  action: z.enum(Object.keys(DECISION_LABELS) as Action[]),
  /** The member whom it concerns. */
  member_id: z.string(),
  property_id: z.string().nullable(),
  /** The listing's title or the member's address, as it was then. */
  subject: z.string(),
  reason: z.string().nullable(),
  created_at: z.string(),
});
export type LoggedDecision = z.infer<typeof loggedDecisionSchema>;
