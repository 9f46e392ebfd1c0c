import { z } from "zod";

/** Something that the site has checked about a listing, and when. */
export const checkSchema = z.object({
  kind: z.enum(["address", "licence"]),
  at: z.string().meta({ format: "date-time" }),
});
export type Check = z.infer<typeof checkSchema>;

type Checked = { address_checked_at?: string; agency: { checked_at?: string } | null };

export function checksOf(listing: Checked): Check[] {
  const times = [
    ["address", listing.address_checked_at],
    ["licence", listing.agency?.checked_at],
  ] as const;
  return times.flatMap(([kind, at]) => (at ? { kind, at } : []));
}
