import { LIMITS } from "#domain/limits.ts";
import { isFieldName, LISTING_FIELDS } from "#domain/listings/fields.ts";
import { type ListingFields, listingFieldsSchema } from "#domain/listings/input.ts";
import type { ImportReport } from "#domain/routes/imports.ts";
import { formatNumber } from "#domain/text/quantities.ts";
import { Problem } from "#lambdas/platform/http/problem.ts";

export type Changes = Partial<ListingFields>;
/** Values for a listing's fields, before the form's rules have checked them. */
export type Draft = Partial<Record<keyof ListingFields, unknown>>;

/** What a file says about one home. */
export type Statement = {
  changes: Changes;
  /** Values for a new listing to use where `changes` has none. */
  defaults?: Changes;
  /** Set by an export of this site. */
  listingId?: string;
};

export type Rejection = ImportReport["rejected"][number];
export type ImportRecord = Statement & { row: number };

export type ImportFile = Pick<ImportReport, "format" | "columns" | "notes"> & {
  records: (ImportRecord | Rejection)[];
};

/** Refuses one row, and leaves the rest of the file to go on. */
export class RowError extends Error {}

export function isRejection(record: object): record is Rejection {
  return "message" in record;
}

/** What `read` gives for the row, or the reason that it refuses it. */
export function attempt<Value>(
  row: number,
  read: () => Value,
): (Value & { row: number }) | Rejection {
  try {
    return { ...read(), row };
  } catch (error) {
    if (error instanceof RowError) return { row, message: error.message };
    throw error;
  }
}

const changesSchema = listingFieldsSchema.partial();

/** Applies the same rules as the form. */
export function checkDraft(draft: Draft): Changes {
  const given = Object.entries(draft).filter(([, value]) => value !== undefined);
  const result = changesSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = String(issue?.path[0]);
  const message = issue?.message ?? "The row is not valid";
  // The message for a bad link does not say which link it is.
  const isLink = isFieldName(field) && LISTING_FIELDS[field].kind === "link";
  throw new RowError(isLink ? `${field}: ${message}` : message);
}

export function requireRecordCount(count: number): void {
  if (count === 0) throw new Problem(400, "The file holds no listings.");
  if (count <= LIMITS.importListings) return;
  throw new Problem(
    413,
    `The file holds more than the limit of ${formatNumber(LIMITS.importListings)} listings an import. Split it and import each part.`,
  );
}

const QUOTED_LENGTH = 60;

/** A value from the file, short enough to stand in a message. */
export function quoted(text: string): string {
  return `"${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text}"`;
}
