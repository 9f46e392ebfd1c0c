import { expect, test } from "vitest";
import { joinStreet, splitAddress } from "#lambdas/imports/address.ts";
import { preview } from "./preview.ts";

test.each([
  ["3,5,7 Rata Lane, Karori", "3,5,7 Rata Lane|Karori"],
  [
    "Flat 2, 14 Queen St, Eden Terrace, Auckland 1010",
    "Flat 2, 14 Queen St|Eden Terrace|Auckland|1010",
  ],
  ["The Mill, Rata St, Kelvin Grove", "The Mill, Rata St|Kelvin Grove"],
  ["5 The Strand, Kelvin Grove", "5 The Strand|Kelvin Grove"],
  ["9 Back Rd, RD 2, Kaikohe", "9 Back Rd, RD 2|Kaikohe"],
  ["1 Rata St, Karori, Wellington, 6012, New Zealand", "1 Rata St|Karori|Wellington|6012"],
  ["40 Rata Rd, Ohaeawai, Kaikohe, Far North", "40 Rata Rd|Ohaeawai|Kaikohe|Northland"],
  ["1 Rata St, Howick, Manukau City, Auckland", "1 Rata St|Howick|Manukau City|Auckland"],
  ["1 Rata St, Otematata, Kurow, Waitaki", "1 Rata St|Otematata|Kurow"],
  ["1 Rata St", ""],
])("%s is split as %s", (text, parts) => {
  expect(
    Object.values(splitAddress(text) ?? {})
      .filter(Boolean)
      .join("|"),
  ).toBe(parts);
});

test.each([
  [{ unit: "4", street: "Rata Road" }, "4 Rata Road"],
  [{ unit: "4", street: "12 Rata Road" }, "4/12 Rata Road"],
  [{ unit: "4", number: "12", street: "Rata Road" }, "4/12 Rata Road"],
])("%j is joined as %s", (parts, line) => {
  expect(joinStreet(parts)).toBe(line);
});

function imported(address) {
  const street = "<street>1 Rata St</street>";
  return preview(
    `<propertyList><land><address>${street}${address}</address></land></propertyList>`,
  )[0];
}

test.each(["<state>Vic</state>", "<country>Australia</country>"])(
  "a feed's Richmond with %s is not placed in New Zealand",
  (clue) => {
    const { after } = imported(`<suburb>Richmond</suburb>${clue}`);
    expect(after).toMatchObject({ city: "Richmond", place_id: null, lat: null });
  },
);

test("a row that two places fit is refused with their names", () => {
  expect(imported("<suburb>Muriwai</suburb>").message).toBe(
    'The address could be in "Muriwai, Gisborne" or "Muriwai, Auckland". Add its city, council or region',
  );
});

test("a sheet's empty city is worked out, and its stray pin is left out with a warning", () => {
  const [lynn, karori] = preview([
    "Address,Suburb,City,Region,Latitude,Longitude",
    "1 Rata St,New Lynn,,Auckland,,",
    "2 Rata St,Karori,Wellington,,-4.1284,174.738",
  ]);
  expect(lynn.after).toMatchObject({ city: "Auckland", place_id: "new-lynn.auckland" });
  expect(karori.after).toMatchObject({
    lat: expect.closeTo(-41.28, 1),
    location_approximate: true,
  });
  expect(karori.warnings).toContainEqual(expect.stringContaining("does not fit the address"));
});
