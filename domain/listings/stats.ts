import { z } from "zod";

const countsSchema = z.object({
  views: z.number().default(0),
  saves: z.number().default(0),
  enquiries: z.number().default(0),
});
export type Counts = z.infer<typeof countsSchema>;
export type CountName = keyof Counts;

export const listingStatsSchema = z.object({
  /** Since the listing was created. */
  totals: countsSchema,
  /** New Zealand days, oldest first, ending today. A quiet day has zeros. */
  days: z.array(countsSchema.extend({ day: z.string().meta({ format: "date" }) })),
});
export type ListingStats = z.infer<typeof listingStatsSchema>;
