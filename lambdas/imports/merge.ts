import { isDeepStrictEqual } from "node:util";
import { LIMITS } from "#domain/limits.ts";
import { mayManage } from "#domain/listings/access.ts";
import type { Origin } from "#domain/listings/blank.ts";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { FIELD_NAMES } from "#domain/listings/fields.ts";
import { newListingSchema } from "#domain/listings/input.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { optionLabel } from "#domain/listings/options.ts";
import { uploadIdOf } from "#domain/photos/media.ts";
import { type Changes, quoted, RowError, type Statement } from "./record.ts";

export function changedFields(before: Listing, after: Listing): string[] {
  return FIELD_NAMES.filter((field) => !isDeepStrictEqual(before[field], after[field]));
}

/**
 * Turns an export's full links to this site's photos back into paths. Uploaded photos that the file
 * leaves out are kept, ahead of the file's.
 */
function mergeImages(held: string[], given: string[]): string[] {
  const paths = held.filter((image) => image.startsWith("/"));
  const images = given.map((link) =>
    held.includes(link) ? link : (paths.find((path) => link.endsWith(path)) ?? link),
  );
  const uploads = paths.filter((path) => uploadIdOf(path) && !images.includes(path));
  if (uploads.length + images.length > LIMITS.photos) {
    throw new RowError(
      `With its uploaded photos, the listing would have more than ${LIMITS.photos}`,
    );
  }
  return [...uploads, ...images];
}

function update(before: Listing, given: Changes, origin: Origin, now: string): Listing {
  const changes = { ...given, images: given.images && mergeImages(before.images, given.images) };
  // A new price replaces the price text, unless that text was hiding a price. Then it hides this one.
  if (given.price && given.price_text === undefined && before.price === null)
    changes.price_text = null;
  const after = editListing(before, changes, now);
  return changedFields(before, after).length > 0 ? { ...after, agency: origin.agency } : before;
}

function create({ changes, defaults }: Statement, origin: Origin, now: string): Listing {
  const { external_id, address_line1, suburb, status } = changes;
  if (external_id && !address_line1) {
    const missing = `you have no listing with the reference ${quoted(external_id)}`;
    const isOffMarket = status === "sold" || status === "withdrawn";
    throw new RowError(
      isOffMarket
        ? `Skipped: it is marked ${optionLabel(status).toLowerCase()}, and ${missing}`
        : `Street address is required, as ${missing}`,
    );
  }
  const title = `${address_line1}, ${suburb}`.slice(0, LIMITS.title);
  const fields = newListingSchema.safeParse({ title, ...defaults, ...changes });
  if (!fields.success) throw new RowError(fields.error.issues[0]?.message);
  return createListing(origin, fields.data, now);
}

/** The listing as the file leaves it: `current` itself where the file changes nothing. */
export function applyStatement(
  current: Listing | null,
  statement: Statement,
  origin: Origin,
  now: string,
): Listing {
  if (!current) return create(statement, origin, now);
  if (!mayManage({ id: origin.user_id }, current))
    throw new RowError("This listing is no longer yours");
  return update(current, statement.changes, origin, now);
}
