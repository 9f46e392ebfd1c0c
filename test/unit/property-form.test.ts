import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createListing } from "#domain/listings/edit.ts";
import { fromWallTime, toWallTime } from "#domain/time/wall-time.ts";
import { isSameHome } from "#web/features/property-form/attempt.ts";
import { mergeEdits } from "#web/features/property-form/merge.ts";
import { progressOf } from "#web/features/property-form/progress.ts";
import { findFaults, formFieldsSchema, toRequest } from "#web/features/property-form/validation.ts";
import { BLANK_VALUES, toFormValues } from "#web/features/property-form/values.ts";

const filled = {
  ...BLANK_VALUES,
  title: "Villa",
  address_line1: "2/39 Rata St",
  suburb: "Ponsonby",
  city: "Auckland",
};
const read = (values) => formFieldsSchema.parse(toRequest(values));
const store = (fields) =>
  createListing({ id: "1", user_id: "1", agency: null }, fields, "2027-01-01T00:00:00.000Z");
const faultsOf = (changes, needsAgency = false) =>
  findFaults({ ...filled, ...changes }, { needsAgency });
const openHome = (date, start, end) => ({ open_homes: [{ date, start, end, saved: null }] });

describe("New Zealand wall time", () => {
  test.each([
    ["2027-04-03", "13:00", "2027-04-03T00:00:00.000Z"],
    ["2027-04-04", "13:00", "2027-04-04T01:00:00.000Z"],
    ["2027-04-04", "02:30", "2027-04-03T13:30:00.000Z"],
    ["2027-09-26", "02:30", null],
    ["2027-09-26", "", null],
    ["0027-09-26", "13:00", null],
  ])("%s %s is %s", (date, time, instant) => {
    expect(fromWallTime({ date, time })).toBe(instant);
  });

  test("any instant's wall time reads back to the same wall time", () => {
    const instants = fc.date({ min: new Date("2020"), max: new Date("2040"), noInvalidDate: true });
    fc.assert(
      fc.property(instants, (at) => {
        const wall = toWallTime(at.toISOString());
        expect(toWallTime(fromWallTime(wall))).toEqual(wall);
      }),
      { seed: 1 },
    );
  });
});

describe("what a seller types", () => {
  test.each([
    ["price", "$850,000.00", 850_000],
    ["price", "850k", 850_000],
    ["price", "850 000", 850_000],
    ["price", "", null],
    ["land_sqm", "1,012m²", 1012],
    ["land_sqm", "1012 sqm", 1012],
    ["land_sqm", "2.5ha", 25_000],
    ["beds", "0", 0],
    ["beds", "", null],
    ["baths", "1.5", 1.5],
    ["baths", "2.0", 2],
    ["year_built", " 1965 ", 1965],
    ["year_built", "", null],
    ["address_line1", "Lot 17 Kauri Rise", "Lot 17 Kauri Rise"],
    ["address_line1", "4E/11 Quay St", "4E/11 Quay St"],
    ["postcode", "0612", "0612"],
    ["price_text", "Deadline Sale", "Deadline Sale"],
    ["price_text", "Auction 12 March, 1pm", "Auction 12 March, 1pm"],
  ])("%s %j is saved as %j, also after an edit", (name, typed, saved) => {
    const listing = store(read({ ...filled, [name]: typed }));
    expect(listing[name]).toBe(saved);
    expect(read(toFormValues(listing))[name]).toBe(saved);
  });

  test("an imported open home that runs past midnight survives an edit", () => {
    const overnight = {
      start_time: "2027-04-02T10:00:30.000Z",
      end_time: "2027-04-02T12:00:00.000Z",
    };
    const listing = store({ ...read(filled), open_homes: [overnight] });
    expect(read(toFormValues(listing)).open_homes).toEqual([overnight]);
  });

  test("a closing date needs no time, and comes back without one", () => {
    const closes_at = { date: "2027-04-04", time: "" };
    const fields = read({ ...filled, sale_method: "tender", closes_at });
    expect(fields.closes_at).toBe("2027-04-04T11:59:00.000Z");
    expect(toFormValues(store(fields)).closes_at).toEqual(closes_at);
  });

  test("a closing date goes when the method of sale no longer has one", () => {
    const dated = { ...filled, closes_at: { date: "2027-04-03", time: "13:00" } };
    expect(read({ ...dated, sale_method: "tender" }).closes_at).toBe("2027-04-03T00:00:00.000Z");
    expect(read({ ...dated, sale_method: "negotiation" }).closes_at).toBeNull();
  });
});

describe("faults", () => {
  test.each([
    [{ title: " " }, "title", "Title is required"],
    [{ price: "lots" }, "price", "Price must be a number, such as 850,000 or 850k"],
    [{ baths: "1.25" }, "baths", "Bathrooms must be a whole or half number, such as 2 or 1.5"],
    [{ year_built: "65" }, "year_built", "Year built must be at least 1800"],
    [{ year_built: "19650" }, "year_built", "Year built must be at most 2100"],
    [{ year_built: "1965.5" }, "year_built", "Year built must be a whole number, such as 1965"],
    [{ year_built: "1960s" }, "year_built", "Year built must be a whole number, such as 1965"],
    [{ video_url: "javascript:alert(1)" }, "video_url", "Please enter a valid URL"],
    [openHome("", "13:00", ""), "open_homes.0.date", "Please choose a date"],
    [openHome("2027-04-03", "", ""), "open_homes.0.start", "Please choose a time"],
    [openHome("2027-09-26", "02:30", ""), "open_homes.0.start", "Daylight saving skips that time"],
    [
      openHome("2027-04-03", "13:00", "12:00"),
      "open_homes.0.end",
      "An open home must end after it starts",
    ],
  ])("%j is explained at its control", (changes, control, message) => {
    expect(faultsOf(changes)).toEqual([{ control, message }]);
  });

  test("an agent needs a company and a licence to advertise, but not for a draft", () => {
    expect(faultsOf({}, true).map(({ control }) => control)).toEqual(["company", "license_number"]);
    expect(faultsOf({ status: "draft" }, true)).toEqual([]);
  });
});

test("a merge takes the other edit's fields, and keeps what was typed where both changed", () => {
  const mine = { ...filled, title: "Mine", beds: "3", baths: "2" };
  const theirs = { ...filled, title: "Theirs", price: "900,000", baths: "2" };
  expect(mergeEdits(filled, mine, theirs)).toEqual({
    values: { ...mine, price: "900,000" },
    taken: ["price"],
    clashing: ["title"],
  });
});

test.each([
  [{ title: "Sunny section, Lot 1" }, true],
  [{ address: "5 KAURI RD." }, true],
  [{ address: "7 Kauri Road" }, false],
  [{ suburb: "Piha" }, false],
  [{ title: "Lot 2 for sale" }, false],
  [{ address: "5A Kauri Road" }, false],
  [{ address: "2/5 Kauri Road" }, false],
])("after a lost answer, a create with %j is a retry: %s", (changes, expected) => {
  const sent = { title: "Lot 1 for sale", address: "5 Kauri Road", suburb: "Karori" };
  expect(isSameHome(sent, { ...sent, ...changes })).toBe(expected);
});

test("each section says whether it stops a save, is done, or lacks what buyers look for", () => {
  const changes = { description: "Sunny", beds: "three", ...openHome("", "13:00", "") };
  const sections = progressOf({ ...filled, ...changes }, faultsOf(changes, true), {
    needsAgency: true,
  });
  expect(sections).toMatchObject([
    { state: "done" },
    { state: "optional", wanted: "a price" },
    { state: "needed", needed: ["beds"] },
    { state: "done" },
    { state: "optional", wanted: "photos" },
    { state: "optional", wanted: null },
    { state: "needed", needed: ["open_homes"] },
    { state: "optional" },
    { state: "needed", needed: ["company", "license_number"] },
  ]);
});
