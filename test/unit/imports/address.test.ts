import { expect, test } from "vitest";
import { joinStreet } from "#lambdas/imports/address.ts";
import { splitAddress } from "#lambdas/imports/whole-address.ts";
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
  ["1 Rata St, Otematata, Kurow, Waitaki", "1 Rata St|Otematata|Kurow|Canterbury"],
  ["1 Rata St, Nowhere, Noplace, Waitaki", "1 Rata St|Nowhere|Noplace"],
  // The region is the real one, as the site spells it.
  ["1 Rata St, Stoke, Nelson, Nelson / Tasman", "1 Rata St|Stoke|Nelson|Nelson"],
  ["1 Rata St, Nowhere, Hastings, hawkes bay", "1 Rata St|Nowhere|Hastings|Hawke's Bay"],
  ["1 Rata St, Kaikoura, Kaikoura, Marlborough", "1 Rata St|Kaikoura|Kaikoura|Canterbury"],
  ["1 Rata St, Nowhere, Gore, Clutha", "1 Rata St|Nowhere|Gore|Otago"],
  ["1 Rata St, Te Aro, Wellington 6011, Aotearoa New Zealand.", "1 Rata St|Te Aro|Wellington|6011"],
  ["1 Rata St, Richmond, Victoria, Australia", "1 Rata St|Richmond|Victoria|Australia"],
  // A site's own names are part of the street.
  ["Lot 14, Stage 2, Milldale, Auckland", "Lot 14, Stage 2|Milldale|Auckland"],
  ["Unit 3, The Pines, Browns Bay, Auckland", "Unit 3, The Pines|Browns Bay|Auckland"],
  ["Villa 2, Oak Village, 5 Park Rd, Katikati", "Villa 2, Oak Village, 5 Park Rd|Katikati"],
  ["Lot 4, Lakeview Subdivision, Kinloch, Taupo", "Lot 4, Lakeview Subdivision|Kinloch|Taupo"],
  ["Lot 4, Redwood Valley, Richmond", "Lot 4|Redwood Valley|Richmond"],
  // Commas are left out, or are something else.
  ["61 Chapel Rd Flat Bush Auckland 2016", "61 Chapel Rd|Flat Bush|Auckland|2016"],
  ["45a Beach Road Browns Bay, Auckland", "45a Beach Road|Browns Bay|Auckland"],
  ["14 King St, Sydenham Christchurch 8023", "14 King St|Sydenham|Christchurch|8023"],
  ["12 Queen Street West Hastings", "12 Queen Street West|Hastings"],
  ["9 Mount Eden Terrace Auckland", "9 Mount Eden Terrace|Auckland"],
  ["22 Broadway Newmarket Auckland", "22 Broadway|Newmarket|Auckland"],
  ["301 Kaipaki Rd RD3 Cambridge", "301 Kaipaki Rd RD3|Cambridge"],
  ["12 Smith St, Richmond VIC 3121", "12 Smith St|Richmond|VIC|3121"],
  ["3 Kowhai Rd; Kelburn; Wellington", "3 Kowhai Rd|Kelburn|Wellington"],
  ["12 Kaitaia - Awaroa Road - Kaitaia", "12 Kaitaia - Awaroa Road|Kaitaia"],
  ["4 Main Road Stoke, Stoke, Nelson", "4 Main Road Stoke|Stoke|Nelson"],
  ["1 Ayr St, Halfmoon Bay / Oban", "1 Ayr St|Halfmoon Bay / Oban"],
  ["10 Cambridge Terrace", ""],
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

function imported(address, line = "1 Rata St") {
  const street = `<street>${line}</street>`;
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

test("a street that ends in a place's name stays whole beside a Suburb cell", () => {
  const [{ after }] = preview(["Address,Suburb,City", "4 Main Road Stoke,Stoke,Nelson"]);
  expect(after.address_line1).toBe("4 Main Road Stoke");
});

test("a row that cannot be placed is imported with a warning", () => {
  const [{ after, warnings }] = preview(["Address,Suburb,City", "1 Rata St,Richmond,Surrey"]);
  expect(after).toMatchObject({ place_id: null, lat: null });
  expect(warnings).toContainEqual(expect.stringContaining('"Richmond, Surrey" is not a place'));
});

test("a feed's unit with no street number is the street's number", () => {
  const { after } = imported("<subNumber>4</subNumber><suburb>Karori</suburb>", "Rata Road");
  expect(after.address_line1).toBe("4 Rata Road");
});
