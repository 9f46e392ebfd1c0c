import { expect, test } from "vitest";
import { imageLinkSchema, webLink } from "#domain/input/schemas.ts";
import { findDoubts } from "#domain/listings/doubts.ts";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { phoneDoubt } from "#domain/people/phone.ts";
import { listingFields } from "#test/support/samples.ts";

const NOW = "2027-03-01T00:00:00.000Z";
const home = (fields) =>
  createListing({ id: "1", user_id: "1", agency: null }, listingFields(fields), NOW);
const questions = (fields, saved = null) =>
  findDoubts(home({ ...saved, ...fields }), saved && home(saved), NOW).map(
    ({ question }) => question,
  );
const openAt = (start_time) => ({ open_homes: [{ start_time }] });

test.each([
  [{ price: 850 }, "The price is $850. Did you mean $850,000?"],
  [{ price: 850, price_text: "Auction" }, "mean $850,000?"],
  [{ price: 1.25 }, "mean $1,250,000?"],
  [{ price: 850_000_000 }, "mean $850,000?"],
  [{ price_text: "Offers over $850" }, "mean $850,000?"],
  [{ price: 850, price_text: "Offers over $850" }, "mean $850,000?"],
  [{ price_text: "$850 must sell" }, "mean $850,000?"],
  [{ price_text: "Offers over 850" }, "mean $850,000?"],
  [{ price_text: "1.25" }, "mean $1,250,000?"],
  [{ price_text: "Offers over $850,00." }, "“$850,00”, which does not read as a price"],
  [{ price_text: "$85,0000" }, "does not read as a price"],
  [{ price_text: "$640 per week" }, "reads as a rent"],
  [{ price: 850_000, price_text: "Offers over $85,000" }, "but the price text says $85,000"],
  [{ rateable_value: 780 }, "The rateable value is $780. Did you mean $780,000?"],
  [{ baths: 21.5 }, "21.5 bathrooms"],
  [{ carparks: 22 }, "22 carparks"],
  [openAt("2072-03-05T00:00:00.000Z"), "more than two years away"],
  [{ closes_at: "2027-01-15T03:00:00.000Z" }, "15 January 2027, has passed"],
  [{ closes_at: "2072-03-15T03:00:00.000Z" }, "more than two years away"],
  [{ beds: 33 }, "33 bedrooms"],
  [{ floor_sqm: 14_000 }, "14,000 m²"],
  [{ land_sqm: 4 }, "type 4ha"],
  [{ postcode: "abc" }, "four digits"],
  [{ postcode: "612" }, "four digits"],
  [openAt("2027-03-05T12:00:00.000Z"), "Saturday, 6 March starts at 1:00"],
])("%j is questioned once, unless it is a draft or already live", (fields, expected) => {
  const asked = [expect.stringContaining(expected)];
  expect(questions(fields)).toEqual(asked);
  expect(questions({ status: "for_sale" }, { ...fields, status: "draft" })).toEqual(asked);
  expect(questions({ ...fields, status: "draft" })).toEqual([]);
  expect(questions({ title: "Renamed" }, fields)).toEqual([]);
});

test.each([
  { price: 25_000_000, postcode: "0612", beds: 0, land_sqm: 0 },
  { price: 45_000, price_text: "Auction, $1 reserve" },
  { price_text: "Enquiries over $1.1m" },
  { price_text: "Tender, RV $780,000" },
  { status: "sold", closes_at: "2027-01-15T03:00:00.000Z" },
  openAt("2027-03-06T00:00:00.000Z"),
  openAt("2027-02-28T23:45:00.000Z"),
  { price_text: "12 March auction, viewing from 2pm" },
  { price: 790_000, price_text: "$500,000 to $800,000" },
  { baths: 1.5, year_built: 1965, rateable_value: 0 },
])("%j is not questioned", (fields) => {
  expect(questions(fields)).toEqual([]);
});

test.each([
  [{ price: 912_345 }, { price: 91_234 }, ["The price falls by 90%, from $912,345 to $91,234."]],
  [{ price: 900_000 }, { price: 9_000_000 }, [expect.stringContaining("rises by 900%")]],
  [{ price: 900_000 }, { price_text: "Offers over $85,000" }, [expect.stringContaining("91%")]],
  [{ price: 900_000, price_text: "Auction" }, { price: 90_000 }, [expect.stringContaining("90%")]],
  [
    { price: 900_000, price_text: "Auction" },
    { price_text: "$85,000" },
    [expect.stringContaining("91%")],
  ],
  [
    { price: 900_000, status: "draft" },
    { price: 90_000, status: "for_sale" },
    [expect.stringContaining("90%")],
  ],
  [{}, openAt("2026-03-06T00:00:00.000Z"), ["The open home's date, 6 March 2026, has passed."]],
  [{ ...openAt("2026-03-06T00:00:00.000Z"), status: "withdrawn" }, { status: "for_sale" }, []],
  [{ price: 900_000 }, { price: 750_000 }, []],
  [{ price: 850 }, { price: 850_000 }, []],
])("changing %j to %j asks %j", (saved, fields, expected) => {
  expect(questions(fields, saved)).toEqual(expected);
});

test("a price that was mistyped while withdrawn is questioned when the home goes back on sale", () => {
  const saved = editListing(home({ price: 912_345 }), { status: "withdrawn", price: 91_234 }, NOW);
  expect(findDoubts({ ...saved, status: "for_sale" }, saved, NOW)).toMatchObject([
    { field: "price", question: "The price falls by 90%, from $912,345 to $91,234." },
  ]);
});

test("only a phone number that cannot be dialled is questioned", () => {
  const dialled = [null, "", "021 555 0199", "+64 21 555 0199", "(09) 555-0199", "0800 838 383"];
  const others = ["0064 4 555 0199", "+61 2 5550 1234", "09 555 0199 ext 4", "021 123 456"];
  expect([...dialled, ...others].filter(phoneDoubt)).toEqual([]);
  const doubtful = ["not a phone", "021", "555 0199", "09 555 019", "021 555 0199 0199", "0000000"];
  expect(doubtful.filter(phoneDoubt)).toEqual(doubtful);
});

test.each([
  [" www.example.test ", "https://www.example.test"],
  ["youtu.be/abc", "https://youtu.be/abc"],
  ["http://www.example.test/a", "http://www.example.test/a"],
  ["example.co.nz", "https://example.co.nz"],
  ["WWW.Example.test/A", "https://WWW.Example.test/A"],
  ["me@example.co.nz", undefined],
  ["front.jpg", undefined],
  ["www.", undefined],
  ["javascript:a.bc/", undefined],
])("the link %j is read as %j", (typed, expected) => {
  for (const schema of [webLink("Link"), imageLinkSchema])
    expect(schema.safeParse(typed).data).toBe(expected);
});
