import { z } from "zod";
import type { Listing } from "#domain/listings/listing.ts";
import { addressOf, listingPath } from "#domain/listings/text.ts";
import { sizedPhotoPath, uploadIdOf } from "#domain/photos/media.ts";
import type { Block } from "./compose.ts";

export const homeSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  lines: z.array(z.string()),
  photo: z.string().nullable(),
});
export type HomeSummary = z.infer<typeof homeSummarySchema>;

/** Only our own photos are shown: another site's would tell it who had opened the mail. */
export function summaryOf(listing: Listing, ...lines: string[]): HomeSummary {
  const uploadId = uploadIdOf(listing.images[0] ?? "");
  return {
    id: listing.id,
    title: listing.title,
    lines: [addressOf(listing), ...lines.filter(Boolean)],
    photo: uploadId && sizedPhotoPath(uploadId, 480),
  };
}

export function homeBlock(
  { id, title, lines, photo }: HomeSummary,
  site: string,
  { isLinked = true } = {},
): Block {
  const url = isLinked ? site + listingPath(id) : null;
  return { card: title, lines, url, image: photo && site + photo };
}
