import { z } from "zod";
import { clearable, flag, requiredLine, typedNumber } from "#domain/input/schemas.ts";
import { LIMITS } from "#domain/limits.ts";
import { askIfUnlikely } from "#domain/prices/questions.ts";
import { parseAmount } from "#domain/text/quantities.ts";
import { DAY_MS, isoAfter } from "#domain/time/duration.ts";
import { formatNzDate, isDay, nzDay } from "#domain/time/nz-time.ts";
import { fromWallTime } from "#domain/time/wall-time.ts";

// A seller's own record of an offer that was made elsewhere. The site passes no offer to anyone.

export const offerSchema = z.object({
  amount: z.number(),
  conditions: z.array(z.object({ name: z.string(), due_on: z.string(), is_met: z.boolean() })),
  settles_on: z.string().nullable(),
});
export type Offer = z.infer<typeof offerSchema>;

function day(label: string): z.ZodString {
  const message = `${label} must be a date, such as 2027-04-03`;
  return z.string(message).refine(isDay, message);
}

const conditionSchema = z.object(
  {
    name: requiredLine("A condition's name", LIMITS.name),
    due_on: day("A condition's date"),
    is_met: flag("is_met").default(false),
  },
  "A condition must have a name and a date",
);

export const newOfferSchema = z.object(
  {
    amount: typedNumber("Amount", {
      min: 1,
      max: LIMITS.price,
      example: "850,000 or 850k",
      parse: parseAmount,
    }),
    conditions: z
      .array(conditionSchema, "conditions must be a list")
      .max(LIMITS.conditions, `An offer can have up to ${LIMITS.conditions} conditions`)
      .default([]),
    settles_on: clearable(day("Settlement")).default(null),
  },
  "offer must be an object with an amount",
);

/** What has yet to happen under the offer, soonest first. */
export function deadlinesOf({ conditions, settles_on }: Offer): { name: string; day: string }[] {
  return [
    ...conditions
      .filter(({ is_met }) => !is_met)
      .map(({ name, due_on }) => ({ name, day: due_on })),
    ...(settles_on ? [{ name: "Settlement", day: settles_on }] : []),
  ].sort((a, b) => a.day.localeCompare(b.day));
}

/** What to ask about a record that is valid but probably mistyped. What was saved is not asked again. */
export function offerDoubt(offer: Offer, saved: Offer | null): string | null {
  const known = new Set(saved && deadlinesOf(saved).map(({ day }) => day));
  const passed = deadlinesOf(offer).find(({ day }) => day < nzDay(new Date()) && !known.has(day));
  return (
    (offer.amount !== saved?.amount && askIfUnlikely("The offer", offer.amount)) ||
    (passed ? `The date for ${passed.name}, ${formatNzDate(passed.day)}, has passed.` : null)
  );
}

const DAYS_OF_WARNING = [3, 0];
const REMINDER_TIME = "08:00";

/** When to remind the seller of each day that has a deadline. */
export function reminderTimes(offer: Offer): { day: string; at: string }[] {
  return [...new Set(deadlinesOf(offer).map(({ day }) => day))].flatMap((day) =>
    DAYS_OF_WARNING.flatMap((days) => {
      const date = isoAfter(-days * DAY_MS, day).slice(0, 10);
      const at = fromWallTime({ date, time: REMINDER_TIME });
      return at ? { day, at } : [];
    }),
  );
}
