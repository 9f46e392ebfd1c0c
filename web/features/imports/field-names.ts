import { isFieldName, LISTING_FIELDS } from "#domain/listings/fields.ts";
import { optionLabel } from "#domain/listings/options.ts";

/** A report also names columns that are not fields of a listing, such as `street_number`. */
export function fieldName(field: string): string {
  return isFieldName(field) ? LISTING_FIELDS[field].label : optionLabel(field);
}
