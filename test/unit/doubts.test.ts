import { expect, test } from "vitest";
import { imageLinkSchema, webLink } from "#domain/input/schemas.ts";
import { findDoubts } from "#domain/listings/doubts.ts";
import { createListing } from "#domain/listings/edit.ts";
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
  [{ price: 850 }, "The price is $850, not $850,000."],
  [{ price: 850, price_text: "Auction" }, "not $850,000."],
  [{ price: 1.25 }, "not $1,250,000."],
  [{ price: 850_000_000 }, "not $850,000."],
  [{ price_text: "Offers over $850" }, "not $850,000."],
  [{ price: 850, price_text: "Offers over $850" }, "not $850,000."],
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
  openAt("2020-03-05T12:00:00.000Z"),
])("%j is not questioned", (fields) => {
  expect(questions(fields)).toEqual([]);
});

test.each([
  [{ price: 912_345 }, { price: 91_234 }, ["The price falls by 90%, from $912,345 to $91,234."]],
  [{ price: 900_000 }, { price: 9_000_000 }, [expect.stringContaining("rises by 900%")]],
  [{ price: 900_000 }, { price_text: "Offers over $85,000" }, [expect.stringContaining("91%")]],
  [{ price: 900_000, price_text: "Auction" }, { price: 90_000 }, [expect.stringContaining("90%")]],
  [{ price: 900_000 }, { price: 750_000 }, []],
  [{ price: 850 }, { price: 850_000 }, []],
])("changing %j to %j asks %j", (saved, fields, expected) => {
  expect(questions(fields, saved)).toEqual(expected);
});

test("only a phone number that cannot be dialled is questioned", () => {
  const dialled = [null, "", "021 555 0199", "+64 21 555 0199", "(09) 555-0199", "0800 838 383"];
  expect(dialled.filter(phoneDoubt)).toEqual([]);
  expect(["not a phone", "021"].every(phoneDoubt)).toBe(true);
});

test.each([
  [" www.example.test ", "https://www.example.test"],
  ["youtu.be/abc", "https://youtu.be/abc"],
  ["http://www.example.test/a", "http://www.example.test/a"],
  ["front.jpg", undefined],
  ["www.", undefined],
  ["javascript:a.bc/", undefined],
])("the link %j is read as %j", (typed, expected) => {
  for (const schema of [webLink("Link"), imageLinkSchema])
    expect(schema.safeParse(typed).data).toBe(expected);
});
