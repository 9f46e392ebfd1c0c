import { expect, test } from "vitest";
import { builtInGazetteer } from "#domain/places/built-in.ts";
import { joinStreet, splitAddress } from "#lambdas/imports/address.ts";
import { applyStatement } from "#lambdas/imports/merge.ts";
import { read } from "./read.ts";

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

async function imported(address) {
  const [changes] = await read(
    `<propertyList><land><address><street>1 Rata St</street>${address}</address></land></propertyList>`,
  );
  const statement = { changes, defaults: { city: changes.suburb } };
  const origin = { id: "1", user_id: "1", agency: null };
  return applyStatement(null, statement, origin, "2027-01-01T00:00:00.000Z", builtInGazetteer());
}

test.each(["<state>Vic</state>", "<country>Australia</country>"])(
  "a feed's Richmond with %s is not placed in New Zealand",
  async (clue) => {
    expect(await imported(`<suburb>Richmond</suburb>${clue}`)).toMatchObject({
      place_id: null,
      lat: null,
    });
  },
);

test("a row that two places fit is refused with their names", async () => {
  await expect(imported("<suburb>Muriwai</suburb>")).rejects.toThrow(
    'The address could be in "Muriwai, Gisborne" or "Muriwai, Auckland". Add its city, council or region',
  );
});
