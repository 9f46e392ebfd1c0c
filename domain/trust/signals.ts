import { z } from "zod";

/** Why a listing may await review. `risk` orders the queue, and a held seller reads `explanation`. */
export const SIGNAL_RULES = {
  money_up_front: {
    risk: 5,
    label: "Asks for money up front",
    explanation: "It seems to ask buyers for money other than through a lawyer or a trust account.",
  },
  duplicate_home: {
    risk: 4,
    label: "Another seller has this home",
    explanation: "Another seller has the same home for sale.",
  },
  taken_down_before: {
    risk: 4,
    label: "Taken down before",
    explanation: "An earlier listing of this home was taken down.",
  },
  copied_photo: {
    risk: 3,
    label: "Another seller's photo",
    explanation: "It has a photo that another seller uploaded first.",
  },
  low_price: {
    risk: 2,
    label: "Far below its neighbours",
    explanation: "Its price is far below that of similar homes nearby.",
  },
} as const;
export type SignalReason = keyof typeof SIGNAL_RULES;

export const SIGNAL_REASONS = Object.keys(SIGNAL_RULES) as SignalReason[];

export const signalSchema = z.object({
  /** Names the evidence. Once an administrator has cleared it, the same evidence is no signal. */
  id: z.string(),
  reason: z.enum(SIGNAL_REASONS),
  /** For administrators only. */
  detail: z.string(),
  /** False for the seller who has the better claim to a duplicated home. */
  is_suspect: z.boolean(),
  other_property_id: z.string().nullable(),
});
export type Signal = z.infer<typeof signalSchema>;

export function riskOf(signals: Signal[]): number {
  const reasons = new Set(signals.filter((it) => it.is_suspect).map(({ reason }) => reason));
  return [...reasons].reduce((sum, reason) => sum + SIGNAL_RULES[reason].risk, 0);
}

/** What the seller of a held listing reads. It gives away nothing about another listing. */
export function holdReason(signals: Signal[]): string {
  const suspect = signals.filter(({ is_suspect }) => is_suspect);
  return [...new Set(suspect.map(({ reason }) => SIGNAL_RULES[reason].explanation))].join(" ");
}
