import { z } from "zod";
import { clearable, line, paragraphs, requiredLine } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { listingCardSchema } from "#domain/listings/listing.ts";

/** A saved home. It keeps the title, so that it can still be named once the listing has gone. */
export const savedHomeSchema = z.object({
  id: z.string(),
  title: z.string(),
  saved_at: z.string(),
});
export type SavedHome = z.infer<typeof savedHomeSchema>;

const givenSavedHomeSchema = z.object(
  {
    id: requiredLine("A home's id", LIMITS.listingId),
    title: line("Title", LIMITS.title).default(""),
    saved_at: z.iso
      .datetime("saved_at must be a time in UTC, such as 2027-04-03T01:00:00Z")
      .overwrite((time) => new Date(time).toJSON() ?? time),
  },
  "Each home must have an id and a saved_at",
);

/** Saved homes as a browser sends them. The API and the table call the list `hearts`. */
export function givenSavedHomesSchema(most: number) {
  return z.object({
    hearts: z
      .array(givenSavedHomeSchema, "hearts must be a list")
      .max(most, `Send at most ${most} homes at a time`),
  });
}

export const savedHomeCardSchema = listingCardSchema.extend({
  saved_at: z.string(),
  /** The advertised price then and now, where both are public and they differ. */
  price_change: z.object({ from: z.number(), to: z.number() }).nullable(),
});
export type SavedHomeCard = z.infer<typeof savedHomeCardSchema>;

/** A buyer's private note. `id` is the listing's. */
export const homeNoteSchema = z.object({ id: z.string(), note: z.string() });

export const homeNoteEditSchema = z.object({
  note: clearable(paragraphs("Note", LIMITS.homeNote)),
});
