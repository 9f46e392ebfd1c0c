import { z } from "zod";
import { queueKey } from "#lambdas/platform/jobs/queue.ts";
import type { Key } from "#lambdas/platform/table/dynamo.ts";

// The table has no transactions, so a change and its e-mail cannot be stored together in the
// outbox. Instead the write that makes the change adds an entry to the item's own `owed_mail`.
// The item then waits in a queue until a `Mailer` has moved each entry to the outbox.

export const OWED_MAIL_QUEUE = "owed-mail";

const entrySchema = z.object({
  /** The e-mail's id in the outbox, which drops a second e-mail with the same id. */
  id: z.string(),
  /** It is not sent before this time, which may be far ahead. */
  owed_at: z.string(),
});
export type OwedMail = z.infer<typeof entrySchema>;

/** The `owed_mail` attribute. `details` is whatever the e-mail needs that the item does not hold. */
export function owedMailSchema<Details extends z.ZodRawShape>(details: Details) {
  return z.array(entrySchema.extend(details)).default([]);
}

export function owe(id: string): OwedMail {
  return { id, owed_at: new Date().toISOString() };
}

export function isDue({ owed_at }: OwedMail): boolean {
  return owed_at <= new Date().toISOString();
}

/** The `byQueue` key of an item while it owes mail. An item is in one queue, so put this one first. */
export function owedMailKey({ owed_mail }: { owed_mail: OwedMail[] }): Key | null {
  const [first] = owed_mail.toSorted((a, b) => a.owed_at.localeCompare(b.owed_at));
  return first ? queueKey(OWED_MAIL_QUEUE, first.owed_at, first.id) : null;
}
