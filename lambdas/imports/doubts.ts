import { type FieldName, LISTING_FIELDS } from "#domain/listings/fields.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { addressOf } from "#domain/listings/text.ts";
import { advertisedPrice } from "#domain/prices/price.ts";
import { formatDollars } from "#domain/text/quantities.ts";
import { writePeriod } from "./dates.ts";
import { changedFields } from "./differences.ts";
import { likeness, sharesReference } from "./identity.ts";
import { quoted, type Statement } from "./record.ts";

// A doubt holds a row back until the member confirms it. A warning does not. Both are raised only
// by a value that the row changes, so what was confirmed once is not asked again.

const SMALLEST_LIKELY_PRICE = 10_000;
const LARGEST_LIKELY_STEP = 2;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)";
/** What Excel makes of 2/3 or 1-3: "2-Mar", "Feb-39", a whole date, or its count of days. */
const DATE_AS_NUMBER = new RegExp(
  String.raw`(?:^|/)(?:\d\d?[-/]${MONTH}|${MONTH}-\d+|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|[1-4]\d{4})\b`,
  "i",
);
const ROUNDED_NUMBER = /^\d(\.\d+)?e\+\d+$/i;
const STATUS_AS_PRICE = /^\W*(sold|under (offer|contract)|withdrawn|off (the )?market)\b/i;
/** Excel's plain CSV writes a vowel with a macron as "?". Other words can end in a question mark. */
const MAORI_WORD = /^(?:(?:wh|ng|[hkmnprtw])?[aeiou?])+s?$/i;
const TEXTS: FieldName[] = ["title", "description", "highlights", "price_text"];
/** Such a reference may be just the row's place in its file. */
const COUNTER = /^\d{1,3}$/;
const PLACING: FieldName[] = [
  "address_line1",
  "suburb",
  "city",
  "region",
  "postcode",
  "lat",
  "lng",
];

/** These change from week to week while the home stays the same. */
const SELLING: FieldName[] = [
  "status",
  "price",
  "price_text",
  "sale_method",
  "auction",
  "closes_at",
  "open_homes",
];

function wordWithLostLetter(text: string): string | undefined {
  return text
    .replace(/https?:\S+/g, "")
    .match(/[\p{L}?\ufffd]+/gu)
    ?.find((word) => word.includes("\ufffd") || (/\?[a-z]/.test(word) && MAORI_WORD.test(word)));
}

/** Tells whether `after` has a value for the field that `before` did not have. */
function newsOf(before: Listing | null, after: Listing): (field: FieldName) => boolean {
  const changed = before && changedFields(before, after);
  return (field) => changed?.includes(field) ?? true;
}

export function doubtsAboutValues(before: Listing | null, after: Listing): string[] {
  const isNew = newsOf(before, after);
  const { price, price_text, address_line1, external_id, status } = after;
  const lostLetters = TEXTS.filter(isNew).map((field) => {
    const word = wordWithLostLetter(String(after[field] ?? ""));
    return (
      word &&
      `${LISTING_FIELDS[field].label}: ${quoted(word)} seems to have lost a letter. Save the file as .xlsx or CSV UTF-8`
    );
  });
  return [
    isNew("price") &&
      price !== null &&
      price < SMALLEST_LIKELY_PRICE &&
      `A price of ${formatDollars(price)} is very low for a home. Write it in full`,
    isNew("price_text") &&
      status === "for_sale" &&
      STATUS_AS_PRICE.test(price_text ?? "") &&
      `The price says ${quoted(price_text ?? "")}, but the home would be for sale. Say so in a Status column`,
    isNew("address_line1") &&
      DATE_AS_NUMBER.test(address_line1) &&
      `The street number in ${quoted(address_line1)} looks like a date. Format that column as text, and type it again`,
    isNew("external_id") &&
      ROUNDED_NUMBER.test(external_id ?? "") &&
      `The reference ${quoted(external_id ?? "")} looks like a number that a spreadsheet has rounded. Format that column as text`,
    ...lostLetters,
  ].flatMap((doubt) => doubt || []);
}

/** A corrected address changes a little, and leaves the home as it was. */
function isCorrection({ changes }: Statement, before: Listing, after: Listing): boolean {
  const isCounted = COUNTER.test(changes.external_id ?? "");
  const others = changedFields(before, after).filter(
    (field) =>
      !PLACING.includes(field) && !(field === "title" && after.title.includes(after.address_line1)),
  );
  return {
    same: true,
    respelt: others.every((field) => !isCounted && SELLING.includes(field)),
    near: !isCounted && others.length === 0,
    different: false,
  }[likeness(changes, before)];
}

/** Why the row may be about another home than this listing. */
export function doubtAboutHome(
  statement: Statement,
  before: Listing,
  after: Listing,
): string | undefined {
  const { changes, listingId } = statement;
  const isRenamed = changes.external_id && before.external_id && !sharesReference(changes, before);
  if (isRenamed && listingId !== before.id) {
    return `The reference ${quoted(changes.external_id ?? "")} could be your ${quoted(before.external_id ?? "")}, at ${addressOf(before)}. A spreadsheet drops the zeros that start a number`;
  }
  if (isCorrection(statement, before, after)) return undefined;
  const naming = sharesReference(changes, before)
    ? `The reference ${quoted(before.external_id ?? "")}`
    : "The row's Listing page";
  return `${naming} belongs to your listing at ${addressOf(before)}, but this row has a different address: ${addressOf(after)}`;
}

export function doubtAboutAge({ feed }: Statement, before: Listing | null): string | undefined {
  const [sent, held] = [feed?.modifiedAt, before?.imported?.modified_at];
  if (!sent || !held || sent >= held) return undefined;
  const when = (start_time: string): string => writePeriod({ start_time, end_time: null });
  return `This record (${when(sent)}) is older than one that was already imported (${when(held)})`;
}

export function warningsAbout(
  { changes }: Statement,
  before: Listing | null,
  after: Listing,
): string[] {
  const isNew = newsOf(before, after);
  const [was, is] = [before && advertisedPrice(before), advertisedPrice(after)];
  return [
    !before && !changes.property_type && "No property type was read, so it is listed as a house",
    isNew("images") &&
      after.images.some((link) => /^http:/i.test(link)) &&
      "Photos: browsers will not show links that start with http://. Use https://",
    before?.price &&
      before.price_text &&
      after.price &&
      !after.price_text &&
      `The price was hidden behind ${quoted(before.price_text)}, and is now shown. To hide it, put it in a Search price column`,
    was &&
      is &&
      Math.max(was / is, is / was) > LARGEST_LIKELY_STEP &&
      `The price goes from ${formatDollars(was)} to ${formatDollars(is)}`,
    before &&
      likeness(changes, before) === "near" &&
      `The address changes from ${addressOf(before)}`,
  ].flatMap((warning) => warning || []);
}
