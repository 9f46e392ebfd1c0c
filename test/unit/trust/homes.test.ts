import { expect, test } from "vitest";
import { hasMoved, isSameHome } from "#domain/homes/home.ts";
import { isNumbered, streetLine } from "#domain/homes/street.ts";
import { createListing, editListing } from "#domain/listings/edit.ts";
import { builtInGazetteer } from "#domain/places/built-in.ts";

const ORIGIN = { id: "id", user_id: "seller", agency: null };
const [MONDAY, FRIDAY] = ["2027-03-01T00:00:00.000Z", "2027-03-05T00:00:00.000Z"];

const at = (address_line1, suburb = "Ponsonby", city = "Auckland") =>
  createListing(ORIGIN, { title: "Home", address_line1, suburb, city }, MONDAY);
const isSame = (a, b) => isSameHome(a, b, builtInGazetteer());

test.each([
  ["14 Rata Road", "14 RĀTĀ Rd."],
  ["14 Rata Road", "No. 14 Rata Road"],
  ["14 Rata Road", "14, Rata Road"],
  ["14 Rata Road", "14 Rata Road, Ponsonby, Auckland 1011"],
  ["14 Rata Road", "14 Rata Rd Ponsonby"],
  ["14 Rata Road", "The Old Mill, 14 Rata Road"],
  ["14 Rata Road", "14 Rata Road, RD 2"],
  ["2/14 Rata Road", "Flat 2, 14 Rata Road"],
  ["2/14 Rata Road", "Unit 2 / 14 Rata Rd"],
  ["2/14 Rata Road", "Apt. 2 14 Rata Road"],
  ["2/14 Rata Road", "U2, 14 Rata Road"],
  ["2/14 Rata Road", "#2, 14 Rata Road"],
  ["2/14 Rata Road", "14 Rata Road, Flat 2"],
  ["2/14 Rata Road", "02-14 Rata Road"],
  ["14A Rata Road", "14 a Rata Road"],
  ["14A Rata Road", "A/14 Rata Road"],
  ["14A Rata Road", "Flat A, 14 Rata Road"],
  ["5 Mount St John Avenue", "5 Mt Saint John Ave"],
  ["5 Te Atatū Road", "5 TeAtatu Rd"],
  ["1200 State Highway 1", "1200 SH1"],
  ["9 Flat Bush School Road", "9 Flat Bush School Rd"],
  ["14 Rata Road", "14 Rata Road Ponsonby Auckland 1011 New Zealand"],
  ["14 Rata Road", "14Rata Road RD 2"],
  ["14 Rata Road", "14 Rata Road - MUST SELL"],
  ["14 Rata Road", "1\u200b4 Rata Road"],
  ["14 Rata Road", "The Old Mill 14 Rata Road"],
  ["2/14 Rata Road", "Flat Two, 14 Rata Road"],
  ["2/14 Rata Road", "Unit 2 at 14 Rata Road"],
  ["2/14 Rata Road", "14 Rata Road #2"],
  ["5B/14 Rata Road", "Level 5, Apartment 5B, 14 Rata Road"],
  ["3 Great North Road West", "3 Gt Nth Rd W"],
  ["3 O'Neill Close", "3 O Neill Cl"],
  ["3 The Esplanade", "3 Esplanade"],
  ["Lot 1 DP 1234, Rata Road", "Lot 1 Rata Road"],
])("%s and %s are one home", (a, b) => {
  expect(isSame(at(a), at(b))).toBe(true);
  expect(hasMoved(at(a), at(b))).toBe(false);
});

test.each([
  ["1/14 Rata Road", "2/14 Rata Road"],
  ["Flat 1, 14 Rata Road", "Flat 2, 14 Rata Road"],
  ["1/14 Rata Road", "14 Rata Road"],
  ["1/14 Rata Road", "114 Rata Road"],
  ["14A Rata Road", "14B Rata Road"],
  ["14 Rata Road", "14 Rata Street"],
  ["14 Rata Road", "Lot 14 Rata Road"],
  ["14 Ponsonby Road", "14 Ponsonby Terrace"],
  ["12 State Highway 1", "12 State Highway 2"],
  ["House 1, 14 Rata Road", "House 2, 14 Rata Road"],
  ["Level 1, 14 Rata Road", "Level 2, 14 Rata Road"],
  ["14 Rata Road, Lot 1", "14 Rata Road, Lot 2"],
  ["Front flat, 14 Rata Road", "Rear flat, 14 Rata Road"],
  ["Block A, Unit 1, 14 Rata Road", "Block B, Unit 1, 14 Rata Road"],
  ["Apartment GA, 14 Rata Road", "Apartment GB, 14 Rata Road"],
  ["Apartment PH1, 14 Rata Road", "Apartment PH2, 14 Rata Road"],
  ["Lot 1, Stage 2, Rata Road", "Lot 1, Stage 2, Kauri Road"],
  ["101 Metro Apartments, 14 Rata Road", "101 Metro Apartments, 90 Kauri Road"],
])("%s and %s are two homes", (a, b) => {
  expect(isSame(at(a), at(b))).toBe(false);
  expect(hasMoved(at(a), at(b))).toBe(true);
});

test.each([
  [["Mount Eden", "Auckland"], ["mt eden", "Tāmaki Makaurau"], true],
  [["Karori", "Wellington"], ["Wellington", "Wellington"], true],
  [["Nowhere Flat", "Nosuchtown"], ["nowhere flat", "NOSUCHTOWN"], true],
  [["Ponsonby", "Auckland"], ["Grey Lynn", "Auckland"], false],
  [["Richmond", "Christchurch"], ["Richmond", "Tasman"], false],
  [["Invented Downs", "Hamilton"], ["Imagined Park", "Hamilton"], false],
])("one street address in %j and in %j is one home: %s", (a, b, expected) => {
  expect(isSame(at("14 Rata Road", ...a), at("14 Rata Road", ...b))).toBe(expected);
});

test("a line with no number names no home", () => {
  const lines = [
    "Address withheld",
    "Rata Road",
    "State Highway 1",
    "0 Rata Road",
    "Lot 3 Rata Road",
    "3 Rata Rd",
  ];
  expect(lines.filter((line) => isNumbered(at(line)))).toEqual(lines.slice(4));
});

test("an envelope leaves out what could send it elsewhere", () => {
  expect(streetLine("Flat 2, 14 Rata Road, c/o PO Box 5")).toBe("Flat 2, 14 Rata Road");
  expect(streetLine("House 2, The Mews, 14 Rata Road")).toBe("House 2, 14 Rata Road");
});

test("a move ends the address check and the claim to be first, and a respelling does not", () => {
  const checked = { ...at("14 Rata Road"), address_checked_at: MONDAY };
  const after = (changes, before = checked) => {
    const { address_checked_at, offered_at } = editListing(before, changes, FRIDAY);
    return [address_checked_at, offered_at];
  };
  expect(after({ address_line1: "14 Rata Rd", price: 1 })).toEqual([MONDAY, undefined]);
  expect(after({ address_line1: "16 Rata Road" })).toEqual([undefined, FRIDAY]);
  expect(after({ suburb: "Grey Lynn" })).toEqual([undefined, FRIDAY]);
  const withdrawn = { ...checked, status: "withdrawn" };
  expect(after({ status: "for_sale" }, withdrawn)).toEqual([MONDAY, FRIDAY]);
});
