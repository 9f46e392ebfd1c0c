import { z } from "zod";
import { shortForm } from "#domain/places/short-forms.ts";
import { fold } from "#domain/text/fold.ts";

/** A create that was sent, and so may have been saved even if no answer came. */
export const attemptSchema = z.object({
  /** Its Idempotency-Key. */
  key: z.string(),
  title: z.string(),
  address: z.string(),
  suburb: z.string().default(""),
});
export type Attempt = z.infer<typeof attemptSchema>;

type Described = Omit<Attempt, "key">;

/** Homes in one development can share an address, and differ only in a title's "Lot 2". */
const NUMBERED = /\b(?:lot|unit|flat|apartment|townhouse|villa|section) (?:\d+[a-z]?|[a-z])\b/g;

function homeOf({ title, address, suburb }: Described): string {
  const words = fold(`${address} ${suburb}`).split(" ").map(shortForm);
  return [...words, ...(fold(title).match(NUMBERED) ?? [])].join(" ");
}

/** A retry replaces what the earlier attempt saved, so any sign of another home rules one out. */
export function isSameHome(earlier: Described, later: Described): boolean {
  return homeOf(earlier) === homeOf(later);
}
