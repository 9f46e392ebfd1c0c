import type { Listing } from "#domain/listings/listing.ts";
import { photoPath } from "#domain/photos/media.ts";
import type { Signal } from "#domain/trust/signals.ts";
import { fingerprints } from "#lambdas/uploads/fingerprints.ts";
import { type Upload, uploadKey, uploads } from "#lambdas/uploads/store.ts";

const MOST_SOURCES = 3;
const consistent = { consistent: true };

/** One for each other seller's listing that had one of these uploads first. */
export async function photoSignals(listing: Listing, own: Upload[]): Promise<Signal[]> {
  const keys = own.flatMap(({ copy_of }) => copy_of);
  const found = await fingerprints.getMany(keys, consistent);
  const originalKeys = found.map(({ user_id, id }) => uploadKey(user_id, id));
  const positions = new Map<string, number[]>();
  for (const { id, listing_ids } of await uploads.getMany(originalKeys, consistent)) {
    const [source] = listing_ids;
    if (!source) continue;
    const copies = own.filter(({ copy_of }) => copy_of.some(({ sk }) => sk.endsWith(id)));
    const numbers = copies.map((copy) => listing.images.indexOf(photoPath(copy.id)) + 1);
    positions.set(source, [...(positions.get(source) ?? []), ...numbers]);
  }
  return [...positions]
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(0, MOST_SOURCES)
    .map(([source, numbers]) => ({
      id: `photo ${source}`,
      reason: "copied_photo",
      detail: `The other seller uploaded these first: photo ${[...new Set(numbers)].sort((a, b) => a - b).join(", ")}.`,
      is_suspect: true,
      other_property_id: source,
    }));
}
