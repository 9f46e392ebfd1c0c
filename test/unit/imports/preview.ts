import { createListing } from "#domain/listings/edit.ts";
import { newListingSchema } from "#domain/listings/input.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { matchRecords } from "#lambdas/imports/match.ts";
import { describe, planRow } from "#lambdas/imports/plan.ts";
import { readImportFile } from "#lambdas/imports/read-file.ts";

const now = "2027-01-01T00:00:00.000Z";
const origin = (id) => ({ id, user_id: "member", agency: null });

export function home(id, fields = {}) {
  const usual = {
    title: "Villa",
    address_line1: "12 Rata St",
    suburb: "Kelburn",
    city: "Wellington",
  };
  return createListing(origin(id), newListingSchema.parse({ ...usual, ...fields }), now);
}

/** What each row of a file would do to these listings, with no table. `answers` are by row. */
export function preview(file, listings = [], answers = {}) {
  const bytes = Buffer.from(Array.isArray(file) ? `${file.join("\n")}\n` : file);
  return matchRecords(readImportFile(bytes).records, listings).records.map((record) => {
    if (record.message) return record;
    const candidates = record.candidates.map((id) => listings.find((each) => each.id === id));
    const setting = { origin: origin(`new${record.row}`), now, answer: answers[record.row] };
    const plan = planRow(record, candidates, { ...setting, gazetteer: builtInGazetteer() });
    return plan.message ? plan : { ...plan, ...describe(plan) };
  });
}
