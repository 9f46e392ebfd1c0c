import { isDeepStrictEqual } from "node:util";
import { FIELD_NAMES, type FieldName } from "#domain/listings/fields.ts";
import type { Listing } from "#domain/listings/listing.ts";
import type { Difference } from "#domain/routes/imports.ts";
import { writePeriod } from "./dates.ts";

const LONGEST_TEXT = 200;
const LEAD_IN = 40;

export function changedFields(before: Listing, after: Listing): FieldName[] {
  return FIELD_NAMES.filter((field) => !isDeepStrictEqual(before[field], after[field]));
}

function shownValue(listing: Listing, field: FieldName): Difference["from"] {
  const value = listing[field];
  if (!Array.isArray(value)) return value;
  return (
    value.map((item) => (typeof item === "string" ? item : writePeriod(item))).join("\n") || null
  );
}

function excerpt(value: Difference["from"], other: Difference["from"]): Difference["from"] {
  const [text, otherText] = [String(value), String(other ?? "")];
  if (typeof value !== "string" || Math.max(text.length, otherText.length) <= LONGEST_TEXT)
    return value;
  let shared = 0;
  while (shared < text.length && text[shared] === otherText[shared]) shared++;
  const start = Math.max(0, shared - LEAD_IN);
  const end = start + LONGEST_TEXT;
  const part = text.slice(start, end).replace(/\p{Cs}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${end < text.length ? "…" : ""}`;
}

export function differences(before: Listing | null, after: Listing): Difference[] {
  if (!before) return [];
  return changedFields(before, after).map((field) => {
    const [from, to] = [shownValue(before, field), shownValue(after, field)];
    return { field, from: excerpt(from, to), to: excerpt(to, from) };
  });
}
