import { findDoubts } from "#domain/listings/doubts.ts";
import { type FieldName, LISTING_FIELDS } from "#domain/listings/fields.ts";
import type { Listing } from "#domain/listings/listing.ts";
import { addressOf } from "#domain/listings/text.ts";
import { priceInText } from "#domain/prices/price.ts";
import { askIfUnlikely, askOfPriceText } from "#domain/prices/questions.ts";
import { STATUS_AS_PRICE } from "./cells.ts";
import { damagedWord } from "./damaged-text.ts";
import { writePeriod } from "./dates.ts";
import { changedFields } from "./differences.ts";
import { likeness, sharesReference } from "./identity.ts";
import { quoted, type Statement } from "./record.ts";

// A doubt holds a row back until the member confirms it. A warning does not. Both are raised only
// by a value that the row changes, so what was confirmed once is not asked again.

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)";
/** What Excel makes of 2/3 or 1-3: "2-Mar", "Feb-39", a whole date, or its count of days. */
const DATE_AS_NUMBER = new RegExp(
  String.raw`(?:^|/)(?:\d\d?[-/]${MONTH}|${MONTH}-\d+|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|[1-4]\d{4})\b`,
  "i",
);
const ROUNDED_NUMBER = /^\d(\.\d+)?e\+\d+$/i;
const DAY_AND_MONTH = new RegExp(String.raw`^\d\d?-${MONTH}$`, "i");
const TEXTS: FieldName[] = [
  "address_line1",
  "suburb",
  "city",
  "title",
  "description",
  "highlights",
  "price_text",
];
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

/** Tells whether `after` has a value for the field that `before` did not have. */
function newsOf(before: Listing | null, after: Listing): (field: FieldName) => boolean {
  const changed = before && changedFields(before, after);
  return (field) => changed?.includes(field) ?? true;
}

export function doubtsAboutValues(before: Listing | null, after: Listing): string[] {
  const isNew = newsOf(before, after);
  const { price, price_text, address_line1, external_id, status } = after;
  const priceQuestion =
    (isNew("price") && price !== null && askIfUnlikely("The price", price)) ||
    (isNew("price_text") &&
      price_text &&
      askOfPriceText(price_text, { price: null, before: null }));
  const lostLetters = TEXTS.filter(isNew).map((field) => {
    const word = damagedWord(String(after[field] ?? ""));
    return (
      word &&
      `${LISTING_FIELDS[field].label}: ${quoted(word)} seems to have lost a letter. Save the file as .xlsx or CSV UTF-8`
    );
  });
  return [
    priceQuestion && `${priceQuestion} Check it in the file`,
    isNew("price_text") &&
      status === "for_sale" &&
      STATUS_AS_PRICE.test(price_text ?? "") &&
      `The price says ${quoted(price_text ?? "")}, but the home would be for sale. Say so in a Status column`,
    isNew("address_line1") &&
      DATE_AS_NUMBER.test(address_line1) &&
      `The street number in ${quoted(address_line1)} looks like a date. Format that column as text, and type it again`,
    isNew("external_id") &&
      [ROUNDED_NUMBER, DAY_AND_MONTH].some((form) => form.test(external_id ?? "")) &&
      `The reference ${quoted(external_id ?? "")} looks like one that a spreadsheet has rounded or made a date. Format that column as text`,
    lostLetters.find(Boolean),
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
    return `The reference ${quoted(changes.external_id ?? "")} could be your ${quoted(before.external_id ?? "")}, at ${addressOf(before)}. A spreadsheet rewrites a number, and drops its zeros`;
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
  const isStillWorded =
    before?.price_text && !isNew("price_text") && priceInText(before.price_text);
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
    isStillWorded &&
      isNew("price") &&
      after.price &&
      `Buyers still see ${quoted(after.price_text ?? "")}, and not the new price. To show it, leave Price text blank`,
    ...findDoubts(after, before, after.updated_at)
      .filter(({ field }) => isNew(field))
      .map(({ question }) => question.replace(/\.$/, "")),
    before &&
      likeness(changes, before) === "near" &&
      `The address changes from ${addressOf(before)}`,
  ].flatMap((warning) => warning || []);
}
