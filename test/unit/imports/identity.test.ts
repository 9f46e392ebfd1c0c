import { describe, expect, test } from "vitest";
import { editListing } from "#domain/listings/edit.ts";
import { home, preview } from "./preview.ts";

const HEADER = "Ref,Title,Address,Suburb,City,Price,Listing page";
const row = (ref, address, { title = "", price = "", link = "", suburb = "Kelburn" } = {}) =>
  `${ref},"${title}",${address},${suburb},Wellington,${price},${link && `https://site.test/property/${link}`}`;
const outcomes = (rows, listings, answers) =>
  preview([HEADER, ...rows], listings, answers).map(({ action, id, choices, message }) => {
    if (action) return `${action} ${id}`;
    return choices ? `asks ${choices.map(({ confirm }) => confirm).join(" ")}` : message;
  });

describe("a copied row of an export", () => {
  const copy = (ref) => row(ref, "5 Kauri Rd", { title: "Copy", link: "x" });
  const original = (ref) => row(ref, "12 Rata St", { title: "Villa", link: "x" });

  test.each([
    ["with references", "A1", "A2"],
    ["with none", "", ""],
    ["with one only in the copy", "", "A2"],
  ])("%s is a new home, above or below its original", (_, ref, copyRef) => {
    const held = [home("x", { external_id: ref })];
    expect(outcomes([copy(copyRef), original(ref)], held)).toEqual(["created new2", "unchanged x"]);
    expect(outcomes([original(ref), copy(copyRef)], held)).toEqual(["unchanged x", "created new3"]);
  });

  const held = [home("x", { external_id: "A1" })];

  test("that keeps the reference is refused, and leaves the original alone", () => {
    expect(outcomes([copy("A1"), original("A1")], held)).toEqual([
      "This is the same home as row 3",
      "unchanged x",
    ]);
  });

  test("is questioned where its original has been taken out of the file", () => {
    expect(outcomes([copy("A2")], held)).toEqual(["asks 2:x 2:new"]);
    expect(outcomes([row("A2", "14 Rata St", { link: "x" })], held)).toEqual(["asks 2:x 2:new"]);
  });

  test("finds its own listing the next time", () => {
    const made = home("y", { external_id: "A2", title: "Copy", address_line1: "5 Kauri Rd" });
    expect(outcomes([copy("A2")], [...held, made])).toEqual(["unchanged y"]);
  });

  test("does not keep a title that was made from the original's address", () => {
    const title = "12 Rata St, Kelburn";
    const rows = [
      row("A1", "12 Rata St", { link: "x" }),
      row("A2", "5 Kauri Rd", { title, link: "x" }),
    ];
    const [, made] = preview([HEADER, ...rows], [home("x", { external_id: "A1", title })]);
    expect(made.title).toBe("5 Kauri Rd, Kelburn");
  });
});

test("a link renames a reference, which another row can then take", () => {
  const rows = [row("A1", "5 Kauri Rd"), row("B7", "12 Rata St", { link: "x" })];
  expect(outcomes(rows, [home("x", { external_id: "A1" })])).toEqual(["created new2", "updated x"]);
});

test.each([
  ["A1", "12 RATA STREET", {}, "updated x"],
  ["A1", "12 Ratta St", { price: "900k" }, "updated x"],
  ["A1", "14 Rata St", {}, "updated x"],
  ["A1", "12 Rata St", { suburb: "Karori" }, "updated x"],
  ["A1", "14 Rata St", { price: "900k" }, "asks 2:x 2:new"],
  ["A1", "14 Rata St", { suburb: "Karori" }, "asks 2:x 2:new"],
  ["A1", "12 Raka St", { title: "Bungalow" }, "asks 2:x 2:new"],
  ["A1", "12 Kauri Rd", {}, "asks 2:x 2:new"],
  ["1", "14 Rata St", {}, "asks 2:x 2:new"],
  ["1", "12 Ratta St", {}, "updated x"],
  ["1", "12 Raka St", { price: "900k" }, "asks 2:x 2:new"],
])("reference %s at 12 Rata St, arriving at %s with %j: %s", (ref, address, more, outcome) => {
  expect(outcomes([row(ref, address, more)], [home("x", { external_id: ref })])).toEqual([outcome]);
});

test("a questioned row does what its answer says, and the same again changes nothing", () => {
  const [rows, held] = [[row("1", "5 Kauri Rd")], [home("x", { external_id: "1" })]];
  expect(preview([HEADER, ...rows], held)[0].message).toMatch(/12 Rata St.*different.*5 Kauri Rd/);
  expect(["", "x", "new", "y"].flatMap((answer) => outcomes(rows, held, { 2: answer }))).toEqual([
    "updated x",
    "updated x",
    "created new2",
    "asks 2:x 2:new",
  ]);
  const both = [...held, home("y", { external_id: "1", address_line1: "5 Kauri Rd" })];
  expect(outcomes(rows, both, { 2: "new" })).toEqual(["unchanged y"]);
  expect(outcomes([...rows, row("1", "12 Rata St")], both)).toEqual(["unchanged y", "unchanged x"]);
});

test("a row that could be either of two homes needs one of them named", () => {
  const [rows, held] = [[row("", "12 Rata St", { price: "900k" })], [home("x"), home("y")]];
  expect(outcomes(rows, held, { 2: "" })).toEqual(["asks 2:x 2:y"]);
  expect(outcomes(rows, held, { 2: "y" })).toEqual(["updated y"]);
  const apart = [home("x", { external_id: "A1" }), home("y", { address_line1: "14 Rata St" })];
  expect(outcomes([row("A1", "14 Rata St")], apart)).toEqual(["asks 2:x 2:y 2:new"]);
});

test.each(["12 Rata St", "5 Kauri Rd"])(
  "reference 00123 as 123, at %s, is questioned",
  (address) => {
    const [asked] = preview([HEADER, row("123", address)], [home("x", { external_id: "00123" })]);
    expect(asked).toMatchObject({
      message: expect.stringMatching(/"00123".*zeros/),
      choices: [{}, {}],
    });
  },
);

test.each([
  ["1001", "1001.0"],
  ["1001", '"1,001"'],
  ["12.10", "12.1"],
])("reference %s, which a spreadsheet wrote as %s, is questioned", (external_id, written) => {
  const held = [home("x", { external_id })];
  expect(outcomes([row(written, "12 Rata St")], held)).toEqual(["asks 2:x 2:new"]);
});

test("an address finds its listing however its unit and city are written", () => {
  const held = [home("x", { address_line1: "2/39 Rata St", city: "Wellington City" })];
  for (const address of ['"Unit 2, 39 Rata Street"', "Flat 2/39 Rata St"])
    expect(outcomes([row("", address)], held)).toEqual(["updated x"]);
  expect(outcomes([row("", "39/2 Rata St")], held)).toEqual(["created new2"]);
});

test("a listing's street address in another suburb of its city is a warning", () => {
  const [made] = preview([HEADER, row("", "12 Rata St", { suburb: "Northland" })], [home("x")]);
  expect(made.warnings).toContainEqual(expect.stringMatching(/12 Rata St, Kelburn.* same home/));
});

test("one address under a new reference is a warning", () => {
  const rows = [row("B", "12 Rata St"), row("C", "5 Kauri Rd"), row("D", "5 Kauri Rd")];
  const twins = preview([HEADER, ...rows], [home("x", { external_id: "A" })]).map(({ warnings }) =>
    warnings.find((warning) => warning.includes("same address")),
  );
  expect(twins).toEqual([
    expect.stringMatching(/^Your listing "A"/),
    undefined,
    expect.stringMatching(/^Row 3/),
  ]);
});

test("a title that was made from the address follows it, and no other does", () => {
  const title = "12 Rtaa St, Kelburn";
  const typo = home("x", { external_id: "A1", address_line1: "12 Rtaa St", title });
  const corrected = editListing(typo, { address_line1: "12 Rata St", title }, typo.created_at);
  expect(corrected.title).toBe("12 Rata St, Kelburn");
  expect(preview([HEADER, row("A1", "12 Rata St")], [typo])[0].title).toBe(corrected.title);
  const exported = row("A1", "12 Rata St", { title, link: "x" });
  expect(preview([HEADER, exported], [typo])[0].title).toBe(corrected.title);
  expect(outcomes([exported], [corrected])).toEqual(["unchanged x"]);
  expect(editListing(home("y"), { address_line1: "1 A St" }, typo.created_at).title).toBe("Villa");
});
