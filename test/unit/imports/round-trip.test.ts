import fc from "fast-check";
import { expect, test } from "vitest";
import { createListing } from "#domain/listings/edit.ts";
import { newListingSchema } from "#domain/listings/input.ts";
import { PROPERTY_TYPES, SALE_METHODS, STATUSES, TENURES } from "#domain/listings/options.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { changedFields } from "#lambdas/imports/differences.ts";
import { EXPORT_HEADER, exportRow } from "#lambdas/imports/export-row.ts";
import { applyStatement } from "#lambdas/imports/merge.ts";
import { readImportFile } from "#lambdas/imports/read-file.ts";
import { toCsv } from "#lambdas/platform/files/csv.ts";

const NOW = "2027-01-01T00:00:00.000Z";
const ORIGIN = { id: "listing", user_id: "member", agency: null };

const awkward = fc.constantFrom(..."=+-@'\",;|•\n\t āō😀a1", "n/a", "Address", "Auction");
const text = fc.string({ unit: awkward, minLength: 1, maxLength: 8 });
const word = text.filter((value) => value.trim() !== "");
const maybe = (arbitrary) => fc.option(arbitrary);
const instant = fc.integer({ min: 28e6, max: 32e6 }).map((minutes) => new Date(minutes * 60_000));
const link = fc.constantFrom("https://a.test/1.jpg", "https://a.test/w_1,h_2/2.jpg?x=1;y=2");

const listings = fc
  .record({
    title: word,
    address_line1: word,
    suburb: word,
    city: word,
    description: maybe(text),
    external_id: maybe(text),
    price_text: maybe(text),
    postcode: maybe(fc.constantFrom("0612", "6011")),
    status: fc.constantFrom(...STATUSES),
    property_type: fc.constantFrom(...PROPERTY_TYPES),
    sale_method: maybe(fc.constantFrom(...SALE_METHODS)),
    tenure: maybe(fc.constantFrom(...TENURES)),
    price: maybe(fc.integer({ min: 100, max: 2e9 }).map((cents) => cents / 100)),
    annual_rates: maybe(fc.nat(900_000).map((cents) => cents / 100)),
    beds: maybe(fc.nat(9)),
    baths: maybe(fc.nat(9).map((halves) => halves / 2)),
    year_built: maybe(fc.integer({ min: 1800, max: 2100 })),
    land_sqm: maybe(fc.nat(1e7)),
    show_price_guide: fc.boolean(),
    new_build: fc.boolean(),
    closes_at: maybe(instant.map((date) => date.toISOString())),
    lat: fc.integer({ min: -47e7, max: -34e7 }).map((units) => units / 1e7),
    lng: fc.integer({ min: 166e7, max: 178e7 }).map((units) => units / 1e7),
    highlights: fc.array(word, { maxLength: 3 }),
    images: fc.array(link, { maxLength: 3 }),
    video_url: maybe(link),
    open_homes: fc.array(
      instant.map((start) => ({
        start_time: start.toISOString(),
        end_time: new Date(+start + 1_800_000).toISOString(),
      })),
      { maxLength: 3 },
    ),
  })
  .map((fields) => createListing(ORIGIN, newListingSchema.parse(fields), NOW));

test("any exported listing imports back unchanged, and afresh as the same listing", async () => {
  await fc.assert(
    fc.asyncProperty(listings, async (listing) => {
      const file = toCsv([EXPORT_HEADER, exportRow(listing, "https://site.test")]);
      const [record] = readImportFile(Buffer.from(file)).records;
      expect(record.message).toBeUndefined();
      expect(applyStatement(listing, record, ORIGIN, NOW, builtInGazetteer())).toBe(listing);
      expect(
        changedFields(listing, applyStatement(null, record, ORIGIN, NOW, builtInGazetteer())),
      ).toEqual([]);
    }),
    { seed: 9, numRuns: 300 },
  );
});
